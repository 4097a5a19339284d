import { sum } from '../base/lists.js';
import type { Work } from '../base/work.js';
import type { Types } from '../engine/game.js';
import type { Chooser } from '../engine/playout.js';
import { randomStream } from '../engine/random.js';
import { Tally, UNFINISHED } from '../engine/tally.js';
import type { Effort } from '../games/analysis.js';
import { say } from '../language/say.js';
import type { Analyst } from './analyst.js';
import { inOrderOfPlay, type Finding } from './findings.js';

export interface Plan<T extends Types> {
  maxTurns: number;
  /** Without it, a number that takes a few seconds at most. */
  games?: number;
  /** For each seat that does not choose at its player's level. */
  choosers?: readonly (Chooser<T> | undefined)[];
  shouldStop?(): boolean;
}

/** Odds should not change from one asking to the next. */
export const USUAL_SEED = '1';

/** `budget` and `slice` are in a simulator's turn costs, so no clock decides how many games run. */
const USUAL = { games: 100_000, round: 100, budget: 2e8, slice: 3e5 };

interface Run<T extends Types> {
  tally: Tally;
  /** Says whether the run is done. */
  playSlice(): boolean;
  finding(): Finding<T>;
}

function runOf<T extends Types>(
  analyst: Analyst<T>,
  { maxTurns, games, choosers }: Plan<T>,
): Run<T> {
  const { setup, opening } = analyst;
  const { playout, turnCost, landings } = analyst.simulator(
    setup.players.map(({ level = 'normal' }, seat) => choosers?.[seat] ?? level),
  );
  const random = randomStream(setup.seed, 'simulation');
  const tally = new Tally(setup.players.length);
  const isDone = (): boolean =>
    tally.games >= (games ?? USUAL.games) ||
    (games === undefined &&
      tally.games % USUAL.round === 0 &&
      tally.turns * turnCost >= USUAL.budget);
  playout.begin(opening);
  return {
    tally,
    playSlice() {
      const until = tally.turns + playout.turns + Math.ceil(USUAL.slice / turnCost);
      while (tally.turns + playout.turns < until && !isDone()) {
        const result = playout.playTo(Math.min(maxTurns, until - tally.turns), random);
        if (result === UNFINISHED && playout.turns < maxTurns) break;
        tally.add(result, playout);
        playout.begin(opening);
      }
      return isDone();
    },
    finding() {
      // Stopped in its first game, a run can only tell how far that came.
      if (tally.games === 0) tally.add(UNFINISHED, playout);
      return {
        setup,
        wins: inOrderOfPlay(setup).map((seat) => tally.wins[seat]! / tally.games),
        draw: tally.draws / tally.games,
        expectedTurns: tally.turns / tally.games,
        expectedRolls: tally.rolls / tally.games,
        expectedQuestions: tally.questions / tally.games,
        sample: { tally, landings },
      };
    },
  };
}

/** The set-ups take turns, so that stopping early leaves something to say of each. */
export function simulation<T extends Types>(
  analysts: readonly Analyst<T>[],
  plan: Plan<T>,
): Work<Finding<T>[]> {
  // The tables are built at once: that cannot be done a slice at a time.
  return playing(
    analysts.map((analyst) => runOf(analyst, plan)),
    plan,
  );
}

function* playing<T extends Types>(runs: readonly Run<T>[], plan: Plan<T>): Work<Finding<T>[]> {
  const planned = (plan.games ?? 0) * runs.length;
  while (!runs.map((run) => run.playSlice()).every(Boolean) && !plan.shouldStop?.()) {
    yield () => say.progress.played({ played: sum(runs.map(({ tally }) => tally.games)), planned });
  }
  return runs.map((run) => run.finding());
}

/** Exact if that can be had for the effort, and simulated if not. */
export function* bestOdds<T extends Types>(
  analyst: Analyst<T>,
  effort: Effort,
  plan: Plan<T>,
): Work<Finding<T>> {
  const solved = yield* analyst.solve(effort);
  if (!('reason' in solved)) return { setup: analyst.setup, ...solved };
  const [finding] = yield* simulation([analyst], plan);
  return { ...finding!, ...solved };
}
