/** Schema parts whose complaints read as sentences. Return types are zod's to infer. */
/* eslint-disable @typescript-eslint/explicit-function-return-type */
import * as z from 'zod/mini';
import { suggestion } from '../text/nearest.js';
import { printable, quoted } from '../text/printable.js';
import { grouped, listed } from '../text/words.js';
import { LongList, moreAfter, nearestAlternative } from './long-list.js';
import { MOST_PROBLEMS, type Path, type Problem } from './problems.js';

export function whole(least: number, most: number, remark = '') {
  const error = `a whole number from ${grouped(least)} to ${grouped(most)}${remark}`;
  return z.int({ error, abort: true }).check(z.gte(least, error), z.lte(most, error));
}

export const flag = () => z.boolean('true or false');

export const exactText = () => z.string('text in quotes');

export const text = () => exactText().check(z.overwrite(printable));

export const list = <Item extends z.ZodMiniType>(element: Item) =>
  new LongList({ type: 'array', element, error: () => 'a list in [ ]' }) as z.ZodMiniArray<Item>;

/** A long list of words is left to the suggestion that follows the complaint. */
export const keyword = <const Word extends string>(words: readonly Word[]) =>
  z.enum(words, words.length > 6 ? 'a known name' : listed(words.map(quoted), 'or'));

/** An object with no keys but these. For unknown keys, the message carries the known ones. */
export const record = <Shape extends z.core.$ZodLooseShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: ({ code }) =>
      code === 'unrecognized_keys' ? Object.keys(shape).join() : 'an object in { }',
  });

/** Adds the words that an editor shows beside the key. */
export function about<Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema {
  z.globalRegistry.add(schema, { description });
  return schema;
}

export const orElse = <Schema extends z.ZodMiniType>(
  fallback: NoInfer<z.input<Schema>>,
  schema: Schema,
) => z.prefault(schema, fallback as z.core.util.NoUndefined<z.input<Schema>>);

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
      message: `Unknown key ${quoted(key)}. ${suggestion(key, message.split(','))}`,
    }));
    return withMore(named, issue.keys.length - named.length);
  }
  const near = issue.code === 'invalid_union' && nearestAlternative(issue.errors);
  if (near && typeof valueAt(root, ...path) === 'object') {
    return near.flatMap((one) => problemsOf({ ...one, path: [...path, ...one.path] }, root));
  }

  const key = path.findLast((step) => typeof step === 'string');
  const value = valueAt(root, ...path);
  if (value === undefined) return [{ path, message: `"${key}" is missing. Give ${message}.` }];

  const name = key === undefined ? 'The file' : `"${key}"`;
  const subject = typeof path.at(-1) === 'number' ? `Each entry of ${name}` : name;
  const words = issue.code === 'invalid_value' ? issue.values.map(String) : [];
  const hint = words.length > 1 && typeof value === 'string' ? suggestion(value, words) : '';
  const isHelpful = words.length > 6 || hint.endsWith('?');
  const complaint = `${subject} must be ${message}, not ${quoted(value)}.`;
  return [{ path, message: isHelpful ? `${complaint} ${hint}`.trim() : complaint }];
}

/** `value` is there only when there are no problems. */
export interface Checked<Value> {
  value?: Value;
  problems: Problem[];
}

export function check<Value>(schema: z.ZodMiniType<Value>, value: unknown): Checked<Value> {
  const result = schema.safeParse(value);
  if (result.success) return { value: result.data, problems: [] };
  return { problems: result.error.issues.flatMap((issue) => problemsOf(issue, value)) };
}
