/** The format of a Goose ruleset file. */
import * as z from 'zod/mini';
import { rollKey, type Dice } from '../../engine/dice.js';
import { firstFew, type Path, type Problem } from '../../format/problems.js';
import {
  about,
  check,
  flag,
  keyword,
  list,
  orElse,
  record,
  text,
  valueAt,
  whole,
  type Checked,
} from '../../format/schema.js';
import { counted } from '../../text/words.js';
import { commonKeys } from '../ruleset-keys.js';
import { PICTURES } from './pictures.js';

export const FINISH = { least: 2, most: 1000, usual: 63 };
export const DICE_COUNT = { least: 1, most: 4, usual: 2 };
const DICE_SIDES = { least: 2, most: 20, usual: 6 };

/** The keys that belong to one effect alone. The first is required. */
const EFFECT_KEYS = { repeat: [], jump: ['to', 'rollAgain'], wait: ['turns'], trap: [] } as const;
const EFFECTS = ['repeat', 'jump', 'wait', 'trap'] as const;

export type Effect =
  | { effect: 'repeat' }
  | { effect: 'jump'; to: number; rollAgain?: boolean }
  | { effect: 'wait'; turns: number }
  | { effect: 'trap' };

/** What the rest of the file is measured against. Where one is unknown, the widest is allowed. */
type Limits = Partial<Dice & { finish: number }>;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type
export function gooseSchema({ finish = FINISH.most, count, sides = DICE_SIDES.most }: Limits) {
  const ranged = ({ least, most, usual }: typeof FINISH): z.ZodMiniPrefault<z.ZodMiniInt> =>
    orElse(usual, whole(least, most));
  const destination = (): z.ZodMiniInt => whole(0, finish, ' (Start to the finish)');
  const place = whole(1, finish - 1, ' (between Start and the finish)');
  const faces = count === undefined ? 'a list of faces' : `a list of ${counted(count, 'face')}`;
  const roll = list(whole(1, sides)).check(
    z.minLength(count ?? DICE_COUNT.least, faces),
    z.maxLength(count ?? DICE_COUNT.most, faces),
  );

  const space = record({
    at: about(
      'One space, or a list of spaces.',
      z.union([place, list(place).check(z.minLength(1, 'one space or more'))], {
        error: 'a space number or a list of them',
      }),
    ),
    name: about('What the space is called.', z.optional(text())),
    effect: about('What it does to a piece that lands on it.', keyword(EFFECTS)),
    to: about('Where a jump leads.', z.optional(destination())),
    rollAgain: about('Whether a jump gives another turn at once.', z.optional(flag())),
    turns: about('How many turns a wait costs.', z.optional(whole(1, 100))),
    picture: about('Its picture on a printed board.', z.optional(keyword(PICTURES))),
    prop: about('What a child does here, under the house rule props.', z.optional(text())),
    needs: about('The thing to gather for that prop.', z.optional(text())),
  });
  z.globalRegistry.add(space, {
    allOf: (['jump', 'wait'] as const).map((effect) => ({
      if: { properties: { effect: { const: effect } }, required: ['effect'] },
      then: { required: [EFFECT_KEYS[effect][0]] },
      else: { properties: Object.fromEntries(EFFECT_KEYS[effect].map((key) => [key, false])) },
    })),
  });

  return record({
    ...commonKeys,
    game: about('Which game this is.', orElse('goose', keyword(['goose']))),
    finish: about('The number of the last space.', ranged(FINISH)),
    dice: about(
      'The dice that each turn rolls.',
      orElse({}, record({ count: ranged(DICE_COUNT), sides: ranged(DICE_SIDES) })),
    ),
    overshoot: about(
      'Past the finish: bounce back, stay put, or win anyway.',
      orElse('bounce', keyword(['bounce', 'stay', 'win'])),
    ),
    collision: about(
      'Ending on another player: swap places, undo the move, or share the space.',
      orElse('swap', keyword(['swap', 'retreat', 'share'])),
    ),
    opening: about(
      'Throws that lead straight from Start to a space.',
      orElse(
        {},
        record({
          when: orElse('at-start', keyword(['at-start', 'first-roll'])),
          jumps: orElse([], list(record({ roll, to: destination() }))),
        }),
      ),
    ),
    spaces: about('The special spaces.', orElse([], list(space))),
  });
}

type Parsed = z.output<ReturnType<typeof gooseSchema>>;
export type SpaceEntry = Omit<Parsed['spaces'][number], 'to' | 'rollAgain' | 'turns'> & Effect;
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
    const [required] = EFFECT_KEYS[effect];
    if (required && valueAt(entry, required) === undefined) {
      yield { path, message: `A ${effect} needs "${required}". Add it.` };
    }
    for (const other of EFFECTS.filter((name) => name !== effect)) {
      for (const key of EFFECT_KEYS[other].filter((own) => valueAt(entry, own) !== undefined)) {
        const message = `"${key}" belongs to a ${other}, not to a ${effect}. Remove it.`;
        yield { path: [...path, key], message };
      }
    }
  }
}

/** Numbers that are no space, and lists that are no roll, have their complaint from the schema. */
function* mentions(value: unknown): Generator<[Path, string]> {
  const isSpace = (space: unknown): space is number =>
    Number.isInteger(space) && Number(space) >= 0 && Number(space) <= FINISH.most;
  for (const [path, entry] of entriesAt(value, 'spaces')) {
    const at = valueAt(entry, 'at');
    if (isSpace(at)) yield [[...path, 'at'], `Space ${at}`];
    for (const [place, space] of entriesAt(value, ...path, 'at')) {
      if (isSpace(space)) yield [place, `Space ${space}`];
    }
  }
  for (const [path, jump] of entriesAt(value, 'opening', 'jumps')) {
    const roll = valueAt(jump, 'roll');
    if (Array.isArray(roll) && roll.length <= DICE_COUNT.most && roll.every(Number.isInteger)) {
      yield [path, `The opening throw ${rollKey(roll as number[])}`];
    }
  }
}

function* repetitions(value: unknown): Generator<Problem> {
  const seen = new Set<string>();
  for (const [path, subject] of mentions(value)) {
    if (seen.has(subject)) yield { path, message: `${subject} is named twice. Keep one.` };
    seen.add(subject);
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
