import { emitKeypressEvents } from 'node:readline';
import type { Key as Keypress } from 'node:readline';
import { Interrupted } from '../exits.js';

/** A printable character, or a name such as "enter", "up" or "backspace". */
export type Key = string;

/** Ctrl-D, or the terminal going away. */
export const END_OF_INPUT = 'end-of-input';
const INTERRUPT = 'interrupt';

function keyOf(text: string | undefined, { name, ctrl, meta }: Keypress): Key {
  if (ctrl && name === 'c') return INTERRUPT;
  if (ctrl && name === 'd') return END_OF_INPUT;
  if (name === 'return') return 'enter';
  if (text && !ctrl && !meta && /^[ -~]$/.test(text)) return text.toLowerCase();
  return name && name.length > 1 ? name : 'other';
}

/** The keys pressed, in order, with none lost while the screen is busy. */
export class Keyboard {
  private readonly queue: Key[] = [];
  private wake: (() => void) | undefined;

  private readonly onKeypress = (text: string | undefined, press: Keypress): void =>
    this.push(keyOf(text, press));
  private readonly onEnd = (): void => this.push(END_OF_INPUT);

  constructor() {
    emitKeypressEvents(process.stdin);
    process.stdin.setRawMode(true).on('keypress', this.onKeypress).on('end', this.onEnd).resume();
  }

  /** The next key, if one has been pressed, without taking it. Ctrl-C jumps the queue. */
  peek(): Key | undefined {
    if (this.queue.includes(INTERRUPT)) throw new Interrupted();
    return this.queue[0];
  }

  async pressed(): Promise<void> {
    while (this.peek() === undefined) await new Promise<void>((resolve) => (this.wake = resolve));
  }

  async next(): Promise<Key> {
    await this.pressed();
    return this.queue.shift()!;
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
    process.stdin.off('keypress', this.onKeypress).off('end', this.onEnd).setRawMode(false).pause();
  }

  private push(key: Key): void {
    this.queue.push(key);
    this.wake?.();
  }
}
