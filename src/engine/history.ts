/** Resuming, replaying and undoing are one thing: the same inputs, applied to a fresh match. */
import { IllegalInput, Match, type Input, type Step } from './match.js';
import type { Work } from './work.js';

/** How far a match has come. Missed turns take no input, so the turns are counted too. */
export interface Progress {
  inputs: readonly Input[];
  turns: number;
}

const STEPS_KEPT = 30;
const STEPS_PER_REPORT = 1000;

function* applying(
  match: Match,
  { inputs, turns }: Progress,
  count = inputs.length,
): Generator<Step> {
  yield match.opening;
  for (let index = 0; index < count; index++) {
    while (match.need.kind === 'pass') yield match.advance();
    yield match.apply(inputs[index]!);
  }
  while (match.need.kind === 'pass' && match.turns < turns) yield match.advance();
}

/** Brings a fresh match up to the given progress. Throws IllegalInput. */
export function restore(match: Match, progress: Progress): void {
  const steps = applying(match, progress);
  while (!steps.next().done);
  if (match.turns !== progress.turns) {
    throw new IllegalInput(`the inputs make ${match.turns} turns, not ${progress.turns}`);
  }
}

/** Every step of the match so far. */
export const stepsOf = (match: Match): Generator<Step> =>
  applying(new Match(match.game, match.setup), match);

/** Takes steps until so many turns have ended, and keeps only the last few. */
export function* latestOf(steps: Iterator<Step>, turns = Infinity): Work<Step[]> {
  const latest: Step[] = [];
  for (let taken = 0, ended = 0; taken === 0 || ended < turns; taken++) {
    const next = steps.next();
    if (next.done) break;
    if (latest.push(next.value) > STEPS_KEPT) latest.shift();
    if (next.value.endsTurn) ended++;
    if (taken % STEPS_PER_REPORT === 0) yield `Going through turn ${ended}`;
  }
  return latest;
}

/** The match as it stood when a person was last asked, if one has been. */
export function* undone(match: Match): Work<Match | undefined> {
  if (match.lastPersonalInput === undefined) return undefined;
  const earlier = new Match(match.game, match.setup);
  const { inputs } = match;
  yield* latestOf(applying(earlier, { inputs, turns: Infinity }, match.lastPersonalInput));
  return earlier;
}
