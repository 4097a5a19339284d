/** A match with no prompts, printed as it goes. */
import type { Known } from '../../catalog/games.js';
import { stepsOf } from '../../engine/history.js';
import type { Step } from '../../engine/match.js';
import type { SaveFile } from '../../node/saves/save-file.js';
import type { Table } from '../../play/table.js';
import { hearingSignals } from '../exits.js';
import { Output } from './output.js';
import type { Reporter } from './reporter.js';
import { TypedInputs } from './typed-inputs.js';

interface Elsewhere {
  /** Waits for the next step, if that is another machine's to take. */
  waitForGuest(output: Output): Promise<void> | undefined;
  onSaved: () => void;
}

async function run(
  table: Table<Known>,
  reporter: Reporter,
  maxTurns: number,
  output: Output,
  elsewhere?: Elsewhere,
): Promise<void> {
  const { match, setup, names } = table;
  const onStep = (step: Step<Known>): void => output.add(reporter.step(step));
  output.add(reporter.opening());
  for (const step of stepsOf(match)) {
    onStep(step);
    if (output.needsAttention) await output.attend();
  }
  table.subscribe({ onStep });

  let typed: TypedInputs | undefined;
  try {
    for (let { need } = match; need.kind !== 'over' && match.turns < maxTurns; { need } = match) {
      const waiting = elsewhere?.waitForGuest(output);
      if (waiting) await waiting;
      else if (match.awaitsTypedRoll || match.awaitsTypedAnswer) {
        typed ??= new TypedInputs(output);
        const name = names[need.player]!;
        const input = await (need.kind === 'choice'
          ? typed.answer(
              name,
              need.choices.map((choice) => setup.game.keyOf(choice)),
            )
          : typed.roll(name, setup.rules.dice));
        if (!input) break;
        table.submit(need.player, input);
      } else table.advance();
      if (output.needsAttention) await output.attend();
    }
    output.add(reporter.closing());
  } finally {
    typed?.close();
    await output.flush();
  }
}

/** Prints the match so far, then plays on until it ends or has had `maxTurns`. */
export const runUnattended = (
  table: Table<Known>,
  reporter: Reporter,
  maxTurns: number,
  file?: SaveFile,
  elsewhere?: Elsewhere,
): Promise<void> =>
  hearingSignals(() =>
    run(
      table,
      reporter,
      maxTurns,
      new Output(file && { table, file }, elsewhere?.onSaved),
      elsewhere,
    ),
  );
