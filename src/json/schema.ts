/** Schema parts whose complaints read as sentences. */
import * as z from 'zod/mini';
import { printable, quoted } from '../base/text.js';
import { say } from '../language/say.js';
import { nearest, suggestion } from '../language/suggestions.js';
import { LongList, moreAfter, nearestAlternative } from './long-list.js';
import { MOST_PROBLEMS, type Path, type Problem } from './problems.js';

export const whole = (
  least: number,
  most: number,
  error = (): string => say.expected.between({ least, most }),
): z.ZodMiniInt =>
  z.int({ error, abort: true }).check(z.gte(least, { error }), z.lte(most, { error }));

export const flag = (): z.ZodMiniBoolean => z.boolean({ error: say.expected.flag });

export const exactText = (): z.ZodMiniString<string> => z.string({ error: say.expected.text });

export const text = (): z.ZodMiniString<string> => exactText().check(z.overwrite(printable));

export const someText = (): z.ZodMiniString<string> =>
  text().check(z.minLength(1, { error: say.expected.someText }));

export const list = <Item extends z.ZodMiniType>(element: Item): z.ZodMiniArray<Item> =>
  new LongList({ type: 'array', element, error: say.expected.list }) as z.ZodMiniArray<Item>;

/** A longer list of words is left to the suggestion that follows the complaint. */
const MOST_WORDS_NAMED = 6;

export const keyword = <const Word extends string>(
  words: readonly Word[],
): z.ZodMiniEnum<z.core.util.ToEnum<Word>> =>
  z.enum(words, {
    error: () =>
      words.length > MOST_WORDS_NAMED
        ? say.expected.knownName()
        : say.expected.oneOf({ words: words.map(quoted) }),
  });

/** An object with no keys but these. For unknown keys, the message carries the known ones. */
export const record = <Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniObject<Shape, z.core.$strict> =>
  z.strictObject(shape, {
    error: ({ code }) =>
      code === 'unrecognized_keys' ? Object.keys(shape).join() : say.expected.object(),
  });

/** Adds the words that an editor shows beside the key. */
export function about<Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema {
  z.globalRegistry.add(schema, { description });
  return schema;
}

export const orElse = <Schema extends z.ZodMiniType>(
  fallback: NoInfer<z.input<Schema>>,
  schema: Schema,
): z.ZodMiniPrefault<Schema> =>
  z.prefault(schema, fallback as z.core.util.NoUndefined<z.input<Schema>>);

/** Reads from a value that has not been checked yet. */
export const valueAt = (value: unknown, ...path: Path): unknown =>
  path.reduce<unknown>(
    (inner, step) => (inner as Record<PropertyKey, unknown> | null | undefined)?.[step],
    value,
  );

function withMore(problems: Problem[], more: number): Problem[] {
  const last = problems.at(-1)!;
  return problems.with(-1, { ...last, andMore: (last.andMore ?? 0) + more });
}

const problemsOf = (issue: z.core.$ZodIssue, root: unknown): Problem[] =>
  withMore(ownProblemsOf(issue, root), moreAfter(issue));

function ownProblemsOf(issue: z.core.$ZodIssue, root: unknown): Problem[] {
  const { path, message } = issue;
  if (issue.code === 'unrecognized_keys') {
    const named = issue.keys.slice(0, MOST_PROBLEMS).map((key) => ({
      path: [...path, key],
      message: say.problem.unknownKey({ key, suggestion: suggestion(key, message.split(',')) }),
    }));
    return withMore(named, issue.keys.length - named.length);
  }
  const near = issue.code === 'invalid_union' && nearestAlternative(issue.errors);
  if (near && typeof valueAt(root, ...path) === 'object') {
    return near.flatMap((one) => problemsOf({ ...one, path: [...path, ...one.path] }, root));
  }

  const key = path.findLast((step) => typeof step === 'string') ?? '';
  const value = valueAt(root, ...path);
  if (value === undefined) {
    return [{ path, message: say.problem.missingKey({ key, expected: message }) }];
  }

  const part = typeof path.at(-1) === 'number' ? 'entry' : key ? 'key' : 'file';
  const complaint = say.problem.wrongValue({ part, key, expected: message, value });
  const words = issue.code === 'invalid_value' ? issue.values.map(String) : [];
  const isHelpful =
    typeof value === 'string' &&
    (words.length > MOST_WORDS_NAMED || (words.length > 1 && nearest(value, words)));
  return [{ path, message: isHelpful ? `${complaint} ${suggestion(value, words)}` : complaint }];
}

/** `value` is there only when there are no problems. */
export interface Checked<Value> {
  value?: Value;
  problems: Problem[];
}

export function check<Value>(schema: z.ZodMiniType<Value>, value: unknown): Checked<Value> {
  const result = schema.safeParse(value, { error: () => say.expected.somethingElse() });
  if (result.success) return { value: result.data, problems: [] };
  return { problems: result.error.issues.flatMap((issue) => problemsOf(issue, value)) };
}
