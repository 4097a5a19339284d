/** Decides whether a game can be solved exactly, and solves it if so. */
import type { Work } from '../engine/work.js';
import { grouped } from '../text/words.js';
import { gooseGame } from './goose/game.js';
import { alwaysEnds, buildChain, chainSize } from './goose/odds/chain.js';
import { longestOutlook } from './goose/odds/longest.js';
import { bytesToSolve, solve, type BoundedChain, type Solution } from './goose/odds/solver.js';
import { TurnTable } from './goose/odds/turn-table.js';
import type { Rules } from './variant.js';

export interface Effort {
  /** The most links that a chain may have. */
  links: number;
  bytes: number;
  /** The most links that solving may follow. */
  steps: number;
}

/** A few seconds' work at most. */
export const ORDINARY_EFFORT: Effort = { links: 8e6, bytes: 500e6, steps: 1.5e9 };

/** Links are 32-bit integers that hold a doubled state number. */
export const utmostEffort = (bytes: number): Effort => ({ links: 2 ** 30, bytes, steps: Infinity });

/** A result, or the reason why there can be none, to follow "because". */
export type OrReason<Result> = Result | { reason: string };

/** Why there can be no chain, as far as that shows before anything is allocated. */
export function obstacleTo(rules: Rules, seats: number, effort: Effort): string | undefined {
  if (rules.game === 'horses') return 'the players make choices';
  if (rules.stakes) return 'the game has coins';
  const { states, links, bytes: chainBytes } = chainSize(TurnTable.of(rules), seats);
  const bytes = chainBytes + bytesToSolve(states, seats);
  if (links <= effort.links && bytes <= effort.bytes) return undefined;
  if (states > 1e15) return 'the game has more positions than any memory holds';
  const roughly = (value: number): string => grouped(Number(value.toPrecision(2)));
  return `the game has too many positions (up to ${roughly(states)}, in ${roughly(bytes / 1e9)} GB)`;
}

export function* chainFor(
  rules: Rules,
  seats: number,
  effort: Effort,
): Work<OrReason<BoundedChain>> {
  const reason = obstacleTo(rules, seats, effort);
  if (reason || rules.game !== 'goose') return { reason: reason! };
  const chain = yield* buildChain(TurnTable.of(rules), gooseGame(rules, seats).start(0).state);
  if (!alwaysEnds(chain)) return { reason: 'the game may never end' };
  const longest = yield* longestOutlook(chain, effort.steps);
  return longest
    ? { ...chain, longest }
    : { reason: 'the game can last too long for its error to be bounded' };
}

export function* exactOdds(rules: Rules, seats: number, effort: Effort): Work<OrReason<Solution>> {
  const chain = yield* chainFor(rules, seats, effort);
  if ('reason' in chain) return chain;
  const solution = yield* solve(chain, chain.opening, effort.steps);
  return solution ?? { reason: 'the game is too long to solve quickly' };
}
