import { sum } from '../base/lists.js';
import type { Roll } from './dice.js';

/** The contest for who starts. It is decided once a single contender is left. */
export interface RollOff {
  contenders: readonly number[];
  totals: readonly number[];
}

export const nextToRoll = ({ contenders, totals }: RollOff): number => contenders[totals.length]!;

export function afterRoll({ contenders, totals: earlier }: RollOff, roll: Roll): RollOff {
  const totals = [...earlier, sum(roll)];
  if (totals.length < contenders.length) return { contenders, totals };
  const highest = Math.max(...totals);
  return { contenders: contenders.filter((_, index) => totals[index] === highest), totals: [] };
}
