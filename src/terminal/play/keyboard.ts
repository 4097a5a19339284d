import { emitKeypressEvents } from 'node:readline';
import type { Key as Keypress } from 'node:readline';
import { setImmediate as breathe } from 'node:timers/promises';
import { inSlices, type Work } from '../../base/work.js';
import { hangUp, Interrupted } from '../exits.js';
import { suspend, whileUsingTerminal } from '../suspend.js';

/** A printable character, or a name such as "enter", "up" or "backspace". */
export type Key = string;

/** Ctrl-D, or the terminal going away. */
export const END_OF_INPUT = 'end-of-input';
/** The Enter that ends a line which held a command. It answers nothing. */
export const END_OF_LINE = 'end-of-line';

/** No key at all: something has come from another program. */
export const NEWS = 'news';

const BREATH_MILLISECONDS = 20;

function keyOf(text: string | undefined, { name, ctrl, meta }: Keypress): Key {
  if (ctrl && name === 'd') return END_OF_INPUT;
  if (name === 'return') return 'enter';
  if (text && !ctrl && !meta && /^[ -~]$/.test(text)) return text.toLowerCase();
  return name && name.length > 1 ? name : 'other';
}

/** The keys pressed, in order, with none lost while the screen is busy. */
export class Keyboard {
  private readonly queue: Key[] = [];
  private wake: (() => void) | undefined;

  private isInterrupted = false;
  private isLineSpent = false;
  private hasNews = false;
  private hearNews: (() => void) | undefined;
  private lastBreath = 0;
  /** While set, it gets the keys in place of any prompt. */
  divert: ((key: Key) => void) | undefined;

  private readonly onKeypress = (text: string | undefined, press: Keypress): void => {
    if (press.ctrl && press.name === 'z') return suspend();
    this.isInterrupted ||= press.ctrl === true && press.name === 'c';
    this.push(keyOf(text, press));
  };
  private readonly onEnd = (): void => this.push(END_OF_INPUT);
  private readonly done = whileUsingTerminal({
    letGo: () => process.stdin.setRawMode(false),
    takeBack: () => process.stdin.setRawMode(true),
  });

  /** With `takesLines`, people may follow a key with Enter, as they would any line. */
  constructor(private readonly takesLines: boolean) {
    emitKeypressEvents(process.stdin);
    process.stdin.on('error', hangUp).on('keypress', this.onKeypress).on('end', this.onEnd);
    process.stdin.setRawMode(true).resume();
  }

  /** The next key, if one has been pressed, without taking it. Ctrl-C jumps the queue. */
  peek(): Key | undefined {
    if (this.isInterrupted) throw new Interrupted();
    return this.queue[0];
  }

  /** The last key did its work at once, so an Enter that ends its line must do none. */
  spendLine(): void {
    this.isLineSpent = this.takesLines;
  }

  /** Does long work with an ear for Ctrl-C. */
  during<Result>(work: Work<Result>): Promise<Result> {
    return inSlices(work, () => this.listen());
  }

  async pressed(): Promise<void> {
    while (this.peek() === undefined) await new Promise<void>((resolve) => (this.wake = resolve));
  }

  async next(): Promise<Key> {
    await this.listen();
    await this.pressed();
    const key = this.queue.shift()!;
    // A command may be typed as a word, but a number or an arrow begins an answer.
    if (!this.isLineSpent || /^[a-z ]$/.test(key)) return key;
    this.isLineSpent = false;
    return key === 'enter' ? END_OF_LINE : key;
  }

  /** Breaks off the prompt that is open, or else the next one. */
  tellOfNews(): void {
    this.hasNews = true;
    this.hearNews?.();
  }

  async nextOrNews(): Promise<Key> {
    while (!this.hasNews && this.peek() === undefined) {
      await new Promise<void>((resolve) => (this.wake = this.hearNews = resolve));
    }
    if (!this.hasNews) return this.next();
    this.hasNews = false;
    return NEWS;
  }

  /** Waits, but only until a key is pressed. */
  async pause(milliseconds: number): Promise<void> {
    if (this.peek() !== undefined) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      timer = setTimeout(resolve, milliseconds);
    });
    clearTimeout(timer);
  }

  close(): void {
    this.done();
    process.stdin.off('keypress', this.onKeypress).off('end', this.onEnd).setRawMode(false).pause();
  }

  private async listen(): Promise<void> {
    if (performance.now() - this.lastBreath < BREATH_MILLISECONDS) return;
    await breathe();
    this.lastBreath = performance.now();
    this.peek();
  }

  private push(key: Key): void {
    if (this.divert && !this.isInterrupted && key !== END_OF_INPUT) return this.divert(key);
    this.queue.push(key);
    this.wake?.();
  }
}
