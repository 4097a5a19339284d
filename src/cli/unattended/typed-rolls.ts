import { exampleRoll, readRoll, type Dice, type Roll } from '../../engine/dice.js';
import { GameError } from '../../language/errors.js';
import { say } from '../../language/say.js';
import { inputIsTerminal, warn } from '../terminal.js';
import { InputLines } from './input-lines.js';
import type { Output } from './output.js';

/** Rolls from standard input, a line each. */
export class TypedRolls {
  private readonly lines = new InputLines();
  private readonly isTyped = inputIsTerminal();

  constructor(
    private readonly dice: Dice,
    private readonly output: Output,
  ) {}

  /** Undefined once the lines run out. */
  async next(name: string): Promise<Roll | undefined> {
    const { lines, output } = this;
    for (;;) {
      // Whoever waits for the last reply must get it. Rolls that are waiting need not be answered
      // one by one, and it is worth waiting for them as long as a save would take.
      if (this.isTyped || !(await lines.arriveWithin(output.saveMilliseconds))) {
        await output.flush();
      }
      if (this.isTyped) process.stderr.write(`${say.command.whatRoll({ name })} `);
      const line = (await lines.next())?.trim();
      if (line === undefined) return undefined;
      if (line === '') {
        if (output.needsAttention) await output.attend();
        continue;
      }

      const roll = readRoll(this.dice, line);
      if (roll) return roll;
      const values = { ...this.dice, typed: line, example: exampleRoll(this.dice) };
      if (!this.isTyped) throw new GameError('not-a-roll', { ...values, line: lines.number });
      warn(say.prompt.notARoll(values));
    }
  }

  close(): void {
    this.lines.close();
  }
}
