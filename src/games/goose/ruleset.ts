/** The format of a Goose ruleset file. */
import * as z from 'zod/mini';
import { memoised } from '../../base/memoised.js';
import { PICTURES } from '../../base/pictures.js';
import { rollKey, type Dice } from '../../engine/dice.js';
import { firstFew, type Path, type Problem } from '../../json/problems.js';
import {
  about,
  check,
  keyword,
  list,
  orElse,
  record,
  text,
  valueAt,
  whole,
  type Checked,
} from '../../json/schema.js';
import { say } from '../../language/say.js';
import { commonKeys } from '../ruleset-keys.js';
import { EFFECTS, KINDS, type Effect } from './spaces/kinds.js';

export const FINISH = { least: 2, most: 1000, usual: 63 };
export const DICE_COUNT = { least: 1, most: 4, usual: 2 };
const DICE_SIDES = { least: 2, most: 20, usual: 6 };

const keysOf = memoised((effect: Effect['effect']) => Object.keys(KINDS[effect].keys(z.int())));

/** What the rest of the file is measured against. Where one is unknown, the widest is allowed. */
type Limits = Partial<Dice & { finish: number }>;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type
export function gooseSchema({ finish = FINISH.most, count, sides = DICE_SIDES.most }: Limits) {
  const ranged = ({ least, most, usual }: typeof FINISH): z.ZodMiniPrefault<z.ZodMiniInt> =>
    orElse(usual, whole(least, most));
  const destination = whole(0, finish, () => say.expected.destination({ most: finish }));
  const place = whole(1, finish - 1, () => say.expected.place({ most: finish - 1 }));
  const faces = { error: () => say.expected.faces({ count: count ?? 0 }) };
  const roll = list(whole(1, sides)).check(
    z.minLength(count ?? DICE_COUNT.least, faces),
    z.maxLength(count ?? DICE_COUNT.most, faces),
  );

  const places = list(place).check(z.minLength(1, { error: say.expected.somePlaces }));
  const ownKeys = EFFECTS.flatMap((effect) =>
    Object.entries<z.ZodMiniType>(KINDS[effect].keys(destination)),
  );
  const space = record({
    at: about(say.key.at(), z.union([place, places], { error: say.expected.places })),
    name: about(say.key.spaceName(), z.optional(text())),
    effect: about(say.key.effect(), keyword(EFFECTS)),
    ...(Object.fromEntries(ownKeys) as object),
    picture: about(say.key.picture(), z.optional(keyword(PICTURES))),
    prop: about(say.key.prop(), z.optional(text())),
    needs: about(say.key.needs(), z.optional(text())),
  });
  z.globalRegistry.add(space, {
    allOf: EFFECTS.filter((effect) => KINDS[effect].required).map((effect) => ({
      if: { properties: { effect: { const: effect } }, required: ['effect'] },
      then: { required: [KINDS[effect].required] },
      else: { properties: Object.fromEntries(keysOf(effect).map((key) => [key, false])) },
    })),
  });
  const dice = record({ count: ranged(DICE_COUNT), sides: ranged(DICE_SIDES) });
  const opening = record({
    when: orElse('at-start', keyword(['at-start', 'first-roll'])),
    jumps: orElse([], list(record({ roll, to: destination }))),
  });
  return record({
    ...commonKeys(),
    game: about(say.key.game(), orElse('goose', keyword(['goose']))),
    finish: about(say.key.finish(), ranged(FINISH)),
    layout: about(say.key.layout(), z.optional(keyword(['spiral', 'rows']))),
    dice: about(say.key.dice(), orElse({}, dice)),
    overshoot: about(say.key.overshoot(), orElse('bounce', keyword(['bounce', 'stay', 'win']))),
    collision: about(say.key.collision(), orElse('swap', keyword(['swap', 'retreat', 'share']))),
    opening: about(say.key.opening(), orElse({}, opening)),
    spaces: about(say.key.spaces(), orElse([], list(space))),
  });
}

type Parsed = z.output<ReturnType<typeof gooseSchema>>;
export type SpaceEntry = Parsed['spaces'][number] & Effect;
export type GooseRuleset = Omit<Parsed, 'spaces'> & { spaces: SpaceEntry[] };

function limitsOf(value: unknown): Limits {
  const within = ({ least, most, usual }: typeof FINISH, ...path: Path): number | undefined =>
    whole(least, most).safeParse(valueAt(value, ...path) ?? usual).data;
  return {
    finish: within(FINISH, 'finish'),
    count: within(DICE_COUNT, 'dice', 'count'),
    sides: within(DICE_SIDES, 'dice', 'sides'),
  };
}

/** The entries of a list that may not be one: these checks run beside the schema, not after it. */
function* entriesAt(value: unknown, ...path: Path): Generator<[Path, unknown]> {
  const entries = valueAt(value, ...path);
  if (!Array.isArray(entries)) return;
  for (const [index, entry] of entries.entries()) yield [[...path, index], entry];
}

function* effectProblems(value: unknown): Generator<Problem> {
  for (const [path, entry] of entriesAt(value, 'spaces')) {
    const effect = EFFECTS.find((name) => name === valueAt(entry, 'effect'));
    if (!effect) continue;
    const { required } = KINDS[effect];
    if (required && valueAt(entry, required) === undefined) {
      yield { path, message: say.problem.effectNeeds({ effect, key: required }) };
    }
    for (const owner of EFFECTS) {
      for (const key of keysOf(owner)) {
        if (keysOf(effect).includes(key) || valueAt(entry, key) === undefined) continue;
        yield { path: [...path, key], message: say.problem.foreignKey({ key, owner, effect }) };
      }
    }
  }
}

/** Each space and opening throw that is named, with what to say if it is named again. */
function* mentions(value: unknown): Generator<[Path, string]> {
  const isSpace = (space: unknown): space is number =>
    Number.isInteger(space) && Number(space) >= 0 && Number(space) <= FINISH.most;
  for (const [path, entry] of entriesAt(value, 'spaces')) {
    const at = valueAt(entry, 'at');
    if (isSpace(at)) yield [[...path, 'at'], say.problem.repeatedSpace({ space: at })];
    for (const [place, space] of entriesAt(value, ...path, 'at')) {
      if (isSpace(space)) yield [place, say.problem.repeatedSpace({ space })];
    }
  }
  for (const [path, jump] of entriesAt(value, 'opening', 'jumps')) {
    const roll = valueAt(jump, 'roll');
    if (Array.isArray(roll) && roll.length <= DICE_COUNT.most && roll.every(Number.isInteger)) {
      yield [path, say.problem.repeatedThrow({ roll: rollKey(roll as number[]) })];
    }
  }
}

function* repetitions(value: unknown): Generator<Problem> {
  const seen = new Set<string>();
  for (const [path, message] of mentions(value)) {
    if (seen.has(message)) yield { path, message };
    seen.add(message);
  }
}

export function checkGooseRuleset(value: unknown): Checked<GooseRuleset> {
  const checked = check(gooseSchema(limitsOf(value)), value);
  const problems = [
    ...checked.problems,
    ...firstFew(effectProblems(value)),
    ...firstFew(repetitions(value)),
  ];
  // effectProblems has shown that each entry has the keys of its effect.
  return problems.length ? { problems } : { value: checked.value as GooseRuleset, problems };
}
