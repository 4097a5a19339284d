/**
 * Bounds the turns still to be expected from any state, which is how much the game can magnify
 * an error. If every state ends within some sweeps with a chance of at least p, having taken at
 * most t turns on average, then none expects more than t / p. No step subtracts, so rounding
 * cannot spoil the bound itself.
 */
import type { Work } from '../../../base/work.js';
import { say } from '../../../language/say.js';
import type { Chain } from './chain.js';

/** The largest bound that leaves a double's sixteen digits with the seven that are promised. */
const MOST_TURNS = 1e-7 / (16 * Number.EPSILON);
const TIGHT_ENOUGH = 1000;
const MOST_SWEEPS = 10_000;

/** Undefined if there is no bound that rounding allows, within `budget` links followed. */
export function* longestOutlook(chain: Chain, budget: number): Work<number | undefined> {
  const { size, order, offsets, links, chances } = chain;
  // For each state: the chance of having ended, and the turns taken.
  const outlooks = new Float64Array(2 * size);
  let previous = Infinity;
  for (let sweep = 1; sweep <= MOST_SWEEPS && sweep * links.length <= budget; sweep++) {
    let [leastEnded, mostTurns] = [1, 0];
    for (let place = order.length - 1; place >= 0; place--) {
      const first = offsets[place]!;
      const kinds = offsets[place + 1]! - first;
      let ended = 0;
      let turns = 1;
      for (let kind = 0; kind < kinds; kind++) {
        const link = links[first + kind]!;
        const chance = kinds === 1 ? 1 : chances[kind]!;
        ended += link < 0 ? chance : chance * outlooks[link & ~1]!;
        if (link >= 0) turns += chance * outlooks[link | 1]!;
      }
      outlooks[2 * order[place]!] = ended;
      outlooks[2 * order[place]! + 1] = turns;
      if (ended < leastEnded) leastEnded = ended;
      if (turns > mostTurns) mostTurns = turns;
    }
    const bound = mostTurns / leastEnded;
    if (bound <= TIGHT_ENOUGH || (bound <= MOST_TURNS && bound > previous / 2)) return bound;
    previous = bound;
    yield () => say.progress.bounding({ sweep });
  }
  return undefined;
}
