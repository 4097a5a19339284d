/** What is found out about a game, by solving it or by playing it many times. */
import type { Game } from '../engine/game.js';
import type { Player } from '../engine/match.js';
import { randomStream } from '../engine/random.js';
import { intervalOf, Tally, UNFINISHED } from '../engine/tally.js';
import type { Work } from '../engine/work.js';
import { range, sum } from '../lists.js';
import { grouped } from '../text/words.js';
import type { Solution } from './goose/odds/solver.js';
import { simulatorFor } from './simulator.js';
import type { Rules, Variant } from './variant.js';

export interface Subject {
  variant: Variant;
  rules: Rules;
  game: Game;
  players: readonly Player[];
  first: number;
}

export interface Finding extends Solution {
  subject: Subject;
  /** Absent if the finding is exact. */
  sample?: { seed: string; tally: Tally; landings?: Float64Array };
  /** Why it is not exact, where that was tried. */
  reason?: string;
}

export interface Plan {
  seed: string;
  maxTurns: number;
  /** Without it, a number that takes a few seconds at most. */
  games?: number;
  shouldStop?: () => boolean;
}

export const HISTOGRAM_BARS = 16;

/** `budget` and `slice` are in a simulator's turn costs, so no clock decides how many games run. */
const USUAL = { games: 100_000, round: 100, budget: 2e8, slice: 3e5 };

/** Seats in order of play. */
export const inOrderOfPlay = ({ players, first }: Subject): number[] =>
  range(players.length, first).map((seat) => seat % players.length);

function runOf(
  subject: Subject,
  { seed, maxTurns, games }: Plan,
): { tally: Tally; playSlice(): boolean; finding(): Finding } {
  const { playout, turnCost, landings } = simulatorFor(
    subject.rules,
    subject.players.map(({ level }) => level),
  );
  const opening = subject.game.start(subject.first).state;
  const random = randomStream(seed, 'simulation');
  const tally = new Tally(subject.game.seats);
  const isDone = (): boolean =>
    tally.games >= (games ?? USUAL.games) ||
    (games === undefined &&
      tally.games % USUAL.round === 0 &&
      tally.turns * turnCost >= USUAL.budget);

  playout.begin(opening);
  return {
    tally,
    playSlice: () => {
      const until = tally.turns + playout.turns + Math.ceil(USUAL.slice / turnCost);
      while (tally.turns + playout.turns < until && !isDone()) {
        const result = playout.playTo(Math.min(maxTurns, until - tally.turns), random);
        if (result === UNFINISHED && playout.turns < maxTurns) break;
        tally.add(result, playout.turns);
        playout.begin(opening);
      }
      return isDone();
    },
    finding: () => {
      // Stopped in its first game, a run can only tell how far that came.
      if (tally.games === 0) tally.add(UNFINISHED, playout.turns);
      return {
        subject,
        wins: inOrderOfPlay(subject).map((seat) => tally.wins[seat]! / tally.games),
        draw: tally.draws / tally.games,
        expectedTurns: tally.turns / tally.games,
        sample: { seed, tally, landings },
      };
    },
  };
}

/** The subjects take turns, so that stopping early leaves something to say of each. */
export function simulate(subjects: readonly Subject[], plan: Plan): Work<Finding[]> {
  // The tables are built at once: that cannot be done a slice at a time.
  return playing(
    subjects.map((subject) => runOf(subject, plan)),
    plan,
  );
}

function* playing(runs: readonly ReturnType<typeof runOf>[], plan: Plan): Work<Finding[]> {
  while (!runs.map((run) => run.playSlice()).every(Boolean) && !plan.shouldStop?.()) {
    const played = grouped(sum(runs.map(({ tally }) => tally.games)));
    yield `Played ${played}${plan.games ? ` of ${grouped(plan.games * runs.length)}` : ''} games`;
  }
  return runs.map((run) => run.finding());
}

function findingJson(
  { subject, wins, draw, expectedTurns, sample, reason }: Finding,
  charts: boolean,
): object {
  const { ruleset, houseRules } = subject.variant;
  const about = { ruleset: ruleset.name, houseRules };
  if (!sample) return { method: 'exact', wins, draw, expectedTurns, ...about };
  const { seed, tally, landings } = sample;
  const { games, margin } = tally;
  const unfinished = tally.unfinished / games;
  return {
    method: 'simulated',
    games,
    seed,
    wins,
    draw,
    unfinished,
    expectedTurns,
    margin,
    reason,
    ...about,
    ...(charts && {
      intervals: wins.map((share) => intervalOf(share, games)),
      lengths: tally.histogram(HISTOGRAM_BARS),
      landings: landings && [...landings],
    }),
  };
}

/** A comparison keeps the usual fields for the game without, and adds the game with. */
export const findingsJson = ([plain, compared]: readonly Finding[], charts: boolean): object => ({
  ...findingJson(plain!, charts),
  compare: compared && findingJson(compared, charts),
});
