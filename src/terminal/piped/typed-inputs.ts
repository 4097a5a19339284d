import { whenAborted } from '../../base/changes.js';
import { folded } from '../../base/text.js';
import { exampleRoll, readRoll, type Dice, type Roll } from '../../engine/dice.js';
import { GameError, objectionTo } from '../../language/errors.js';
import { say } from '../../language/say.js';
import { inputIsTerminal, warn } from '../appearance.js';
import { InputLines } from './input-lines.js';
import type { Output } from './output.js';

/** This line may stand in place of any other. */
export const BELL = 'bell';

type Line<Value> = Promise<Value | typeof BELL | undefined>;

/** People's rolls and answers from standard input, a line each. Undefined once the lines run out. */
export class TypedInputs {
  private readonly lines = new InputLines();
  private readonly isTyped = inputIsTerminal();
  private rolling: Line<Roll> | undefined;

  constructor(private readonly output: Output) {}

  /** If it is outdated, the next call goes on waiting for the same line. */
  async roll(name: string, dice: Dice, outdated?: AbortSignal): Line<Roll> {
    this.rolling ??= this.next(say.command.whatRoll({ name }), (typed, line) => {
      const roll = readRoll(dice, typed);
      if (roll) return roll;
      throw new GameError('not-a-roll', { ...dice, typed, example: exampleRoll(dice), line });
    });
    const roll = await (outdated
      ? Promise.race([whenAborted(outdated), this.rolling])
      : this.rolling);
    if (roll) this.rolling = undefined;
    return roll;
  }

  answer(name: string, keys: readonly string[]): Line<string> {
    return this.next(say.command.whatAnswer({ name, keys }), (typed, line) => {
      if (keys.includes(folded(typed))) return folded(typed);
      throw new GameError('not-an-answer', { typed, keys, line });
    });
  }

  close(): void {
    this.lines.close();
  }

  /** At a terminal, a line that cannot be read is asked for again. */
  private async next<Value>(
    question: string,
    read: (typed: string, line: number) => Value,
  ): Line<Value> {
    const { lines, output } = this;
    for (;;) {
      // Whoever waits for the last reply must get it. Lines that are waiting need not be answered
      // one by one, and it is worth waiting for them as long as a save would take.
      if (this.isTyped || !(await lines.arriveWithin(output.saveMilliseconds))) {
        await output.flush();
      }
      if (this.isTyped) process.stderr.write(`${question} `);
      const line = (await lines.next())?.trim();
      if (line === undefined) return undefined;
      if (folded(line) === BELL) return BELL;
      if (line === '') {
        if (output.needsAttention) await output.attend();
        continue;
      }
      const objection = this.isTyped && objectionTo(() => read(line, lines.number));
      if (!objection) return read(line, lines.number);
      warn(objection);
    }
  }
}
