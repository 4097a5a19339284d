/** Each player's chance during a game, quickly enough to show after every turn. */
import { playWhole } from '../engine/playout.js';
import { randomStream } from '../engine/random.js';
import { Tally } from '../engine/tally.js';
import { atOnce } from '../engine/work.js';
import { clamp, range } from '../lists.js';
import { chainFor, type Effort } from './exact-odds.js';
import { solve } from './goose/odds/solver.js';
import type { GooseState } from './goose/state.js';
import type { Sitting } from './save.js';
import { simulatorFor } from './simulator.js';

export interface Forecast {
  method: 'exact' | 'simulated';
  /** By seat. */
  wins: number[];
  draw: number;
  games?: number;
  margin?: number;
}

export type Forecaster = (state: unknown) => Forecast;

const INSTANT: Effort = { links: 100_000, bytes: Infinity, steps: 1e7 };
/** In a simulator's turn costs: some tens of milliseconds. */
const PLAYOUT_BUDGET = 3e6;
const PLAYOUTS = { trial: 10, least: 20, most: 10_000, turns: 5000 };

function byPlayouts({ rules, setup, match: { game } }: Sitting): Forecaster {
  const { playout, turnCost } = simulatorFor(
    rules,
    range(game.seats).map(() => 'normal'),
  );
  const playOut = (state: unknown, games: number): Tally => {
    // A stream of its own leaves the game's dice alone.
    const random = randomStream(setup.seed, 'odds');
    const tally = new Tally(game.seats);
    while (tally.games < games) playWhole(playout, state, random, PLAYOUTS.turns, tally);
    return tally;
  };
  const trial = playOut(game.start(0).state, PLAYOUTS.trial);
  const affordable = Math.round((PLAYOUT_BUDGET * trial.games) / (trial.turns * turnCost));
  const games = clamp(affordable, PLAYOUTS.least, PLAYOUTS.most);

  return (state) => {
    const { wins, draws, margin } = playOut(state, games);
    const shares = wins.map((won) => won / games);
    return { method: 'simulated', wins: shares, draw: draws / games, games, margin };
  };
}

export function forecasterFor(sitting: Sitting): Forecaster {
  const { game } = sitting.match;
  const seats = range(game.seats);
  const chain = atOnce(chainFor(sitting.rules, game.seats, INSTANT));
  let estimate: Forecaster | undefined;

  return (state) => {
    const need = game.need(state);
    if (need.kind === 'over') {
      const wins = seats.map((seat) => Number(seat === need.winner));
      return { method: 'exact', wins, draw: Number(need.winner === null) };
    }
    const solution =
      'reason' in chain
        ? undefined
        : atOnce(solve(chain, chain.stateOf(state as GooseState), INSTANT.steps));
    if (!solution) return (estimate ??= byPlayouts(sitting))(state);
    const wins = seats.map((seat) => solution.wins.at(seat - need.player)!);
    return { method: 'exact', wins, draw: solution.draw };
  };
}
