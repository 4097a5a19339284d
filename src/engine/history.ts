/** Resuming, replaying and undoing are one thing: the same inputs, applied to a fresh match. */
import { IllegalInput, Match, type Step } from './match.js';
import type { Work } from './work.js';

const STEPS_KEPT = 30;
const STEPS_PER_REPORT = 1000;

/** Applies the inputs that a fresh match was given, and then any missed turns up to `turns`. */
function* applying(match: Match, turns: number): Generator<Step> {
  yield match.opening;
  for (const input of match.inputs) {
    while (match.need.kind === 'pass') yield match.advance();
    yield match.apply(input);
  }
  while (match.need.kind === 'pass' && match.turns < turns) yield match.advance();
}

/** Brings a fresh match to the end of its inputs. Throws IllegalInput. */
export function restore(match: Match, turns: number): void {
  const steps = applying(match, turns);
  while (!steps.next().done);
  if (match.turns !== turns)
    throw new IllegalInput(`the inputs make ${match.turns} turns, not ${turns}`);
}

/** Every step of the match so far. */
export const stepsOf = ({ game, setup, inputs, turns }: Match): Generator<Step> =>
  applying(new Match(game, setup, inputs), turns);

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
  const earlier = new Match(
    match.game,
    match.setup,
    match.inputs.slice(0, match.lastPersonalInput),
  );
  yield* latestOf(applying(earlier, Infinity));
  return earlier;
}
