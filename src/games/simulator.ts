import type { BotLevel, Transition } from '../engine/game.js';
import { playoutOf, type Playout } from '../engine/playout.js';
import { tablePlayout } from './goose/odds/table-playout.js';
import { TurnTable } from './goose/odds/turn-table.js';
import type { GooseEvent } from './goose/state.js';
import { gameOf, type Rules } from './variant.js';

export interface Simulator {
  playout: Playout;
  /** Roughly what a turn costs, in turns of the fastest game. Sizes runs without a clock. */
  turnCost: number;
  /** For Goose: how many moves have ended on each space. */
  landings?: Float64Array;
}

/** The fastest way to play out games under these rules, with a level for each seat. */
export function simulatorFor(rules: Rules, levels: readonly (BotLevel | undefined)[]): Simulator {
  const seats = levels.length;
  const game = gameOf(rules, seats);
  if (rules.game === 'horses') {
    return { playout: playoutOf(game, levels), turnCost: levels.includes('hard') ? 1000 : 80 };
  }
  const landings = new Float64Array(rules.finish + 1);
  const crowding = Math.max(1, seats / 8);
  if (!rules.stakes) {
    const playout = tablePlayout(TurnTable.of(rules), seats, landings) as Playout;
    return { playout, turnCost: crowding, landings };
  }
  const countLanding = ({ events }: Transition): void => {
    const last = (events as GooseEvent[]).findLast((event) => event.type === 'move');
    if (last && last.cause !== 'retreat') landings[last.to]!++;
  };
  return { playout: playoutOf(game, levels, countLanding), turnCost: 40 * crowding, landings };
}
