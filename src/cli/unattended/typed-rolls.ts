import { createInterface } from 'node:readline';
import { howToType, readRoll, type Dice, type Roll } from '../../engine/dice.js';
import { quoted } from '../../text/printable.js';
import { UserError } from '../../user-error.js';
import { inputIsTerminal, warn } from '../terminal.js';

/** Rolls from standard input, a line each. */
export class TypedRolls {
  private readonly reader = createInterface({
    input: process.stdin,
    terminal: false,
    crlfDelay: Infinity,
  });
  private readonly lines = this.reader[Symbol.asyncIterator]();
  private lineNumber = 0;

  constructor(private readonly dice: Dice) {}

  /** Undefined once the lines run out. */
  async next(name: string): Promise<Roll | undefined> {
    for (;;) {
      if (inputIsTerminal()) process.stderr.write(`What did ${name} roll? `);
      const line = await this.lines.next();
      if (line.done) return undefined;
      this.lineNumber++;
      if (line.value.trim() === '') continue;
      const roll = readRoll(this.dice, line.value);
      if (roll) return roll;
      const complaint = `${quoted(line.value.trim())} is not a roll. ${howToType(this.dice)}`;
      if (!inputIsTerminal()) {
        throw new UserError(`Standard input, line ${this.lineNumber}: ${complaint}`);
      }
      warn(complaint);
    }
  }

  close(): void {
    this.reader.close();
    process.stdin.destroy();
  }
}
