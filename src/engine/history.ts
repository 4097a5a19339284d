/** Resuming, replaying and undoing are one thing: the same inputs, applied to a fresh match. */
import { IllegalInput, Match, type Input, type Step } from './match.js';

/** How far a match has come. Missed turns take no input, so the turns are counted too. */
export interface Progress {
  inputs: readonly Input[];
  turns: number;
}

function* applying(match: Match, inputs: readonly Input[], turns: number): Generator<Step> {
  yield match.opening;
  for (const input of inputs) {
    while (match.need.kind === 'pass') yield match.advance();
    yield match.apply(input);
  }
  while (match.need.kind === 'pass' && match.turns < turns) yield match.advance();
}

/** Brings a fresh match up to the given progress, step by step. Throws IllegalInput. */
function* retrace(match: Match, { inputs, turns }: Progress): Generator<Step> {
  yield* applying(match, inputs, turns);
  if (match.turns !== turns) {
    throw new IllegalInput(`the inputs make ${match.turns} turns, not ${turns}`);
  }
}

function runThrough(steps: Iterator<Step>): void {
  while (!steps.next().done);
}

export function restore(match: Match, progress: Progress): Match {
  runThrough(retrace(match, progress));
  return match;
}

/** Every step of the match so far. */
export const stepsOf = (match: Match): Generator<Step> =>
  retrace(new Match(match.game, match.setup), match);

/** The match as it stood when a person was last asked, if one has been. */
export function undone(match: Match): Match | undefined {
  const last = match.personalInputs.at(-1);
  if (last === undefined) return undefined;
  const earlier = new Match(match.game, match.setup);
  runThrough(applying(earlier, match.inputs.slice(0, last), Infinity));
  return earlier;
}
