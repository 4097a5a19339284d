import { everyThrow, type Throw } from '../../engine/dice.js';
import { groupBy, sum } from '../../lists.js';
import { openingJump } from './route.js';
import type { GooseRules } from './rules.js';

/** One roll for each kind that these rules can tell apart: by total, and by opening jump. */
export function throwsOf(rules: GooseRules): Throw[] {
  const kindOf = ({ roll }: Throw): string => `${sum(roll)} ${openingJump(rules, roll)?.to}`;
  return groupBy(everyThrow(rules.dice), kindOf).map((alike) => ({
    roll: alike[0]!.roll,
    ways: sum(alike.map(({ ways }) => ways)),
  }));
}
