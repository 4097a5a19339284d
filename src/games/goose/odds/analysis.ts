import type { Work } from '../../../base/work.js';
import type { Game } from '../../../engine/game.js';
import { playoutOf, type Chooser } from '../../../engine/playout.js';
import { say } from '../../../language/say.js';
import type { Effort, OrReason, Simulator, Solver } from '../../analysis.js';
import type { GooseRules } from '../rules.js';
import type { Goose, GooseState } from '../state.js';
import { alwaysEnds, buildChain, chainSize } from './chain.js';
import { longestOutlook } from './longest.js';
import { bytesToSolve, solve } from './solver.js';
import { tablePlayout } from './table-playout.js';
import { TurnTable } from './turn-table.js';

export { boardWarnings as warningsFor } from '../board-warnings.js';

export const VERY_LONG = 160;

export function simulatorFor(
  game: Game<Goose>,
  rules: GooseRules,
  choosers: readonly Chooser<Goose>[],
): Simulator<Goose> {
  const seats = choosers.length;
  const landings = new Float64Array(rules.finish + 1);
  const crowding = Math.max(1, seats / 8);
  if (!rules.stakes) {
    return {
      playout: tablePlayout(TurnTable.of(rules), seats, landings),
      turnCost: crowding,
      landings,
    };
  }
  const playout = playoutOf(game, rules, choosers, ({ events, endsTurn }) => {
    const last = events.findLast((event) => event.type === 'move' || event.type === 'answer');
    if (!last || !endsTurn) return;
    if (last.type === 'answer') landings[last.space]!++;
    else if (last.cause !== 'retreat' && last.cause !== 'back') landings[last.to]!++;
  });
  return { playout, turnCost: 40 * crowding, landings };
}

export function obstacleTo(rules: GooseRules, seats: number, effort: Effort): string | undefined {
  if (rules.stakes) return say.reason.coins();
  const { states, links, bytes: chainBytes } = chainSize(TurnTable.of(rules), seats);
  const bytes = chainBytes + bytesToSolve(states, seats);
  if (links <= effort.links && bytes <= effort.bytes) return undefined;
  if (states > 1e15) return say.reason.beyondMemory();
  const roughly = (value: number): number => Number(value.toPrecision(2));
  return say.reason.tooMany({ positions: roughly(states), gigabytes: roughly(bytes / 1e9) });
}

export function* solverFor(
  rules: GooseRules,
  opening: GooseState,
  effort: Effort,
): Work<OrReason<Solver<Goose>>> {
  const chain = yield* buildChain(TurnTable.of(rules), opening);
  if (!alwaysEnds(chain)) return { reason: say.reason.endless() };
  const longest = yield* longestOutlook(chain, effort.steps);
  if (!longest) return { reason: say.reason.unbounded() };
  return { solve: (state) => solve({ ...chain, longest }, chain.stateOf(state), effort.steps) };
}
