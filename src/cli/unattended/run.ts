/** A game with no prompts, printed as it goes. */
import { setImmediate as breathe } from 'node:timers/promises';
import { stepsOf } from '../../engine/history.js';
import type { Sitting } from '../../games/save.js';
import type { SaveFile } from '../files/save-file.js';
import { warn, write } from '../terminal.js';
import type { Reporter } from './reporter.js';
import type { TypedRolls } from './typed-rolls.js';

const BATCH = { characters: 1 << 17, milliseconds: 250 };

/** Output goes in batches, each after the game is saved, so the save is never behind the screen. */
class Output {
  private pending = '';
  private lastFlush = performance.now();

  constructor(private readonly save: () => void) {}

  /** Says whether it is time to flush. */
  add(lines: readonly string[]): boolean {
    for (const line of lines) this.pending += `${line}\n`;
    return (
      this.pending.length > BATCH.characters ||
      performance.now() - this.lastFlush > BATCH.milliseconds
    );
  }

  async flush(): Promise<void> {
    this.save();
    await write(this.pending);
    // Lets Ctrl-C be heard.
    await breathe();
    this.pending = '';
    this.lastFlush = performance.now();
  }
}

/** Prints the game so far, then plays on until it ends or has had `maxTurns`. */
export async function runUnattended(
  sitting: Sitting,
  reporter: Reporter,
  maxTurns: number,
  file?: SaveFile,
): Promise<void> {
  const { match, setup } = sitting;
  const output = new Output(() => {
    const complaint = file?.keep(sitting);
    if (complaint) warn(complaint);
  });
  output.add(reporter.opening());
  for (const step of stepsOf(match)) if (output.add(reporter.step(step))) await output.flush();

  let typedRolls: TypedRolls | undefined;
  try {
    for (let { need } = match; need.kind !== 'over' && match.turns < maxTurns; { need } = match) {
      if (!match.awaitsTypedRoll) {
        if (output.add(reporter.step(match.advance()))) await output.flush();
        continue;
      }
      await output.flush();
      typedRolls ??= new (await import('./typed-rolls.js')).TypedRolls(match.game.dice);
      const roll = await typedRolls.next(setup.players[need.player]!.name);
      if (!roll) break;
      output.add(reporter.step(match.apply(roll)));
    }
  } finally {
    typedRolls?.close();
  }
  output.add(reporter.closing());
  await output.flush();
}
