/** The format of a Little Horses ruleset file. */
import * as z from 'zod/mini';
import {
  about,
  check,
  flag,
  keyword,
  orElse,
  record,
  valueAt,
  whole,
  type Checked,
} from '../../format/schema.js';
import { commonKeys } from '../ruleset-keys.js';

export const MOST_HORSES = 4;

export const horsesSchema = record({
  ...commonKeys,
  game: about('Which game this is.', keyword(['horses'])),
  horses: about('How many horses each player has.', orElse(MOST_HORSES, whole(1, MOST_HORSES))),
  dice: about(
    'The dice that each turn rolls.',
    orElse(
      {},
      record({
        count: orElse(2, whole(1, 2)),
        sides: orElse(6, z.literal(6, '6, one for each rung of the ladder')),
      }),
    ),
  ),
  enter: about('What brings a horse out.', orElse('double', keyword(['double', 'six']))),
  sixRollsAgain: about('Whether a throw with a 6 earns another turn.', orElse(false, flag())),
  overtaking: about('Whether horses may pass each other.', orElse(false, flag())),
  goal: about('Where all horses must be, to win.', orElse('centre', keyword(['centre', 'ladder']))),
});

export type HorsesRuleset = z.output<typeof horsesSchema>;

export function checkHorsesRuleset(value: unknown): Checked<HorsesRuleset> {
  const checked = check(horsesSchema, value);
  const needsDouble = (valueAt(value, 'enter') ?? 'double') === 'double';
  if (!needsDouble || valueAt(value, 'dice', 'count') !== 1) return checked;
  const message = 'One die cannot show a double, so no horse could come out. Set "enter" to "six".';
  return { problems: [...checked.problems, { path: ['dice', 'count'], message }] };
}
