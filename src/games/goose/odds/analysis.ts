import { NOBODY, type Hire } from '../../../base/crew.js';
import type { Work } from '../../../base/work.js';
import type { Game } from '../../../engine/game.js';
import { playoutOf, type Chooser } from '../../../engine/playout.js';
import { say } from '../../../language/say.js';
import type { Effort, OrReason, Simulator, Solver } from '../../analysis.js';
import type { GooseRules } from '../rules.js';
import type { Goose, GooseState } from '../state.js';
import { Links } from './links.js';
import { longestOutlook } from './longest.js';
import { withWebAssembly } from './machine.js';
import { Passer, type SharedPass } from './passes.js';
import { Positions } from './positions.js';
import { solveRace } from './race.js';
import { roomFor, solve } from './solver.js';
import { TablePlayout } from './table-playout.js';
import { TurnTable } from './turn-table.js';

export { boardWarnings as warningsFor } from '../board-warnings.js';

export const VERY_LONG = 160;

export function simulatorFor(
  game: Game<Goose>,
  rules: GooseRules,
  choosers: readonly Chooser<Goose>[],
): Simulator<Goose> {
  const seats = choosers.length;

  const crowding = Math.max(1, seats / 8);
  const fast = !rules.stakes && withWebAssembly(() => new TablePlayout(TurnTable.of(rules), seats));
  if (fast) return { playout: fast, turnCost: crowding, landings: fast.landings };
  const landings = new Float64Array(rules.finish + 1);
  const playout = playoutOf(game, rules, choosers, ({ events, endsTurn }) => {
    const last = events.findLast((event) => event.type === 'move' || event.type === 'answer');
    if (!last || !endsTurn) return;
    if (last.type === 'answer') landings[last.space]!++;
    else if (last.cause !== 'retreat' && last.cause !== 'back') landings[last.to]!++;
  });
  const reason = rules.stakes ? undefined : say.reason.noWebAssembly();
  return { playout, turnCost: 40 * crowding, landings, reason };
}

/** Positions are counted in 32-bit integers. */
const MOST_POSITIONS = 2 ** 31;
/** A link of a race costs as much as this many of the solver's. */
const RACE_COST = 10;
/** Where the solver can take over, a race that drags on is left to it. */
const BRIEF_RACE = 1e7;

const isRace = ({ collision, spaces }: GooseRules): boolean =>
  collision === 'share' &&
  !spaces.some((special) => special?.action.holds || special?.action.releases);

function sizeOf(table: TurnTable, seats: number): { positions: number; bytes: number } {
  const positions = table.pieceValues.length ** seats;
  return { positions, bytes: roomFor(positions, table.hasExtraTurns ? seats : 1).bytes };
}

function fits(table: TurnTable, seats: number, effort: Effort): boolean {
  const { positions, bytes } = sizeOf(table, seats);
  return (
    positions < MOST_POSITIONS &&
    positions * table.chances.length <= effort.links &&
    bytes <= effort.bytes
  );
}

export const bytesToSolve = (rules: GooseRules, seats: number): number =>
  sizeOf(TurnTable.of(rules), isRace(rules) ? 1 : seats).bytes;

export function obstacleTo(rules: GooseRules, players: number, effort: Effort): string | undefined {
  if (rules.stakes) return say.reason.coins();
  const [table, seats] = [TurnTable.of(rules), isRace(rules) ? 1 : players];
  if (fits(table, seats, effort)) return undefined;
  const { positions, bytes } = sizeOf(table, seats);
  if (positions > 1e15) return say.reason.beyondMemory();
  const roughly = (value: number): number => Number(value.toPrecision(2));
  return say.reason.tooMany({ positions: roughly(positions), gigabytes: roughly(bytes / 1e9) });
}

/** The pieces in order of play, as digits. */
const digitsOf = (table: TurnTable, links: Links, { pieces, current }: GooseState): number[] =>
  pieces.map((_, place) =>
    links.digits.get(table.encode(pieces[(current + place) % pieces.length]!))!,
  );

function* wholeSolver(
  table: TurnTable,
  opening: GooseState,
  effort: Effort,
  hire: Hire,
): Work<OrReason<Solver<Goose>>> {
  const links = new Links(table, opening.pieces.length);
  const positions = withWebAssembly(() => new Positions(links, hire));
  if (!positions) return { reason: say.reason.noWebAssembly() };
  const steps = Math.max(
    effort.steps,
    (effort.turnsPerPlace ?? 0) * links.values.length * positions.turnCost,
  );
  const bound = yield* longestOutlook(positions, digitsOf(table, links, opening), steps);
  if ('reason' in bound) return bound;
  return {
    solve: (state) => solve(positions, digitsOf(table, links, state), bound.longest, steps),
  };
}

export function* solverFor(
  rules: GooseRules,
  opening: GooseState,
  effort: Effort,
  hire: Hire,
): Work<OrReason<Solver<Goose>>> {
  const [table, seats] = [TurnTable.of(rules), opening.pieces.length];
  if (!isRace(rules)) return yield* wholeSolver(table, opening, effort, hire);

  const alone = new Links(table, 1);
  const positions = withWebAssembly(() => new Positions(alone, NOBODY));
  if (!positions) return { reason: say.reason.noWebAssembly() };
  const bound = yield* longestOutlook(
    positions,
    digitsOf(table, alone, opening).slice(0, 1),
    effort.steps,
  );
  if ('reason' in bound) return bound;
  const links = seats > 1 && table.hasExtraTurns ? new Links(table, seats) : alone;
  const canFallBack = fits(table, seats, effort);
  const budget = Math.min(effort.steps / RACE_COST, canFallBack ? BRIEF_RACE : Infinity);
  let whole: OrReason<Solver<Goose>> | undefined;
  return {
    *solve(state) {
      const raced =
        !whole && (yield* solveRace(links, digitsOf(table, links, state), bound.longest, budget));
      if (raced) return raced;
      if (canFallBack) whole ??= yield* wholeSolver(table, opening, effort, hire);
      return whole && 'solve' in whole ? yield* whole.solve(state) : undefined;
    },
  };
}

export function helperFor(rules: GooseRules, seats: number): (task: object) => Work<void> {
  const passer = withWebAssembly(() => new Passer(new Links(TurnTable.of(rules), seats)));
  // A thread that gets no WebAssembly leaves its share to the others.
  return function* (task) {
    if (passer) yield* passer.work(task as SharedPass);
  };
}
