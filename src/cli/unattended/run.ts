/** A game with no prompts, printed as it goes. */
import { stepsOf } from '../../engine/history.js';
import type { Sitting } from '../../games/save.js';
import { hearingSignals } from '../exits.js';
import type { SaveFile } from '../files/save-file.js';
import { Output } from './output.js';
import type { Reporter } from './reporter.js';
import type { TypedRolls } from './typed-rolls.js';

async function run(
  sitting: Sitting,
  reporter: Reporter,
  maxTurns: number,
  output: Output,
): Promise<void> {
  const { match, setup } = sitting;
  output.add(reporter.opening());
  for (const step of stepsOf(match)) if (output.add(reporter.step(step))) await output.attend();

  let typedRolls: TypedRolls | undefined;
  try {
    for (let { need } = match; need.kind !== 'over' && match.turns < maxTurns; { need } = match) {
      let step;
      if (match.awaitsTypedRoll) {
        typedRolls ??= new (await import('./typed-rolls.js')).TypedRolls(match.game.dice, output);
        const roll = await typedRolls.next(setup.players[need.player]!.name);
        if (!roll) break;
        step = match.apply(roll);
      } else step = match.advance();
      if (output.add(reporter.step(step))) await output.attend();
    }
    output.add(reporter.closing());
  } finally {
    typedRolls?.close();
    await output.flush();
  }
}

/** Prints the game so far, then plays on until it ends or has had `maxTurns`. */
export const runUnattended = (
  sitting: Sitting,
  reporter: Reporter,
  maxTurns: number,
  file?: SaveFile,
): Promise<void> =>
  hearingSignals(() => run(sitting, reporter, maxTurns, new Output(sitting, file)));
