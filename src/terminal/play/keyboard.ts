import { EventEmitter } from 'node:events';
import { emitKeypressEvents, type Key as Keypress } from 'node:readline';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Point } from '../../base/geometry.js';
import type { Target } from '../../cells/hotspots.js';
import { hangUp, Interrupted } from '../exits.js';
import { REPLY, replyOf, UNFINISHED_REPLY, type TerminalReply } from '../graphics/support.js';
import { suspend, whileUsingTerminal } from '../suspend.js';
import { MOUSE_REPORT, readMouse, UNFINISHED_MOUSE_REPORT } from './mouse.js';

export type InputEvent =
  /** A printable character in lower case, or a name such as "enter", "up" or "backspace". `text` is as typed. */
  | { type: 'key'; key: string; text?: string }
  /** On the picture that was shown at the time. */
  | { type: 'click'; target?: Exclude<Target, { key: string }> }
  /** Ctrl-D, or the terminal going away. */
  | { type: 'closed' }
  /** The Enter that ends a line which held a command. It answers nothing. */
  | { type: 'line-end' };

export const keyIn = (event: InputEvent | undefined): string =>
  event?.type === 'key' ? event.key : '';

const BREATH_MILLISECONDS = 20;
/** The longest wait for the rest of a reply. */
const REPLY_GAP_MILLISECONDS = 300;

function eventOf(text: string | undefined, { name, ctrl, meta }: Keypress): InputEvent {
  if (ctrl && name === 'd') return { type: 'closed' };
  if (name === 'return') return { type: 'key', key: 'enter' };
  if (text && !ctrl && !meta && /^[ -~]$/.test(text)) {
    return { type: 'key', key: text.toLowerCase(), text };
  }
  if (text && !ctrl && !meta && /^\P{Cc}+$/u.test(text)) return { type: 'key', key: 'other', text };
  return { type: 'key', key: name && name.length > 1 ? name : 'other' };
}

/** What is typed and clicked, in order, with nothing lost while the screen is busy. */
export class Keyboard {
  /** While set, it gets the keys in place of any prompt. */
  divert: ((key: string) => void) | undefined;
  /** Gets the terminal's replies, which are never taken for keys. */
  onReply: ((reply: TerminalReply) => void) | undefined;
  targetAt: (cell: Point) => Target | undefined = () => undefined;
  private readonly queue: InputEvent[] = [];
  /** The input with the replies taken out. */
  private readonly keys = new EventEmitter();
  private unfinished = '';
  private givingUp: NodeJS.Timeout | undefined;
  private wake: (() => void) | undefined;
  private isInterrupted = false;
  private isLineSpent = false;
  private lastBreath = 0;

  private readonly onKeypress = (text: string | undefined, press: Keypress): void => {
    if (press.ctrl && press.name === 'z') return suspend();
    this.isInterrupted ||= press.ctrl === true && press.name === 'c';
    this.push(eventOf(text, press));
  };
  private readonly onData = (chunk: Buffer | string): void => {
    clearTimeout(this.givingUp);
    const more = Buffer.from(chunk).toString('latin1');
    // Escape and then another key are two keys, however quickly they come.
    if (this.unfinished === '\x1b' && !/^[[_O]/.test(more)) {
      this.unfinished = '';
      this.push({ type: 'key', key: 'escape' });
    }
    const text = (this.unfinished + more).replace(REPLY, (reply) => {
      this.onReply?.(replyOf(reply));
      return '';
    });
    const pass = (keys: string): boolean => this.keys.emit('data', Buffer.from(keys, 'latin1'));
    this.unfinished =
      (UNFINISHED_REPLY.exec(text) ?? UNFINISHED_MOUSE_REPORT.exec(text))?.[0] ?? '';
    for (const part of text.slice(0, text.length - this.unfinished.length).split(MOUSE_REPORT)) {
      if (MOUSE_REPORT.test(part)) this.onMouse(part);
      else if (part) pass(part);
    }
    // It may have been the Escape key.
    if (this.unfinished) {
      this.givingUp = setTimeout(
        () => pass(this.unfinished) && (this.unfinished = ''),
        REPLY_GAP_MILLISECONDS,
      );
    }
  };
  private readonly onEnd = (): void => this.push({ type: 'closed' });
  private readonly done = whileUsingTerminal({
    letGo: () => process.stdin.setRawMode(false),
    takeBack: () => process.stdin.setRawMode(true),
  });

  /** With `takesLines`, people may follow a key with Enter, as they would any line. */
  constructor(private readonly takesLines: boolean) {
    emitKeypressEvents(this.keys as NodeJS.ReadableStream, { escapeCodeTimeout: 1 } as never);
    this.keys.on('keypress', this.onKeypress);
    process.stdin.on('error', hangUp).on('data', this.onData).on('end', this.onEnd);
    process.stdin.setRawMode(true).resume();
  }

  /** The next event, if there is one, without taking it. Ctrl-C jumps the queue. */
  peek(): InputEvent | undefined {
    if (this.isInterrupted) throw new Interrupted();
    return this.queue[0];
  }

  /** Waits for an event, and gives it without taking it. Nothing if the signal comes first. */
  async arrival(signal?: AbortSignal): Promise<InputEvent | undefined> {
    if (signal) signal.onabort = () => this.wake?.();
    while (!this.peek() && !signal?.aborted) {
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    return this.peek();
  }

  /** Takes the next event. Nothing once the signal has come. */
  async next(signal?: AbortSignal): Promise<InputEvent | undefined> {
    await this.breathe();
    await this.arrival(signal);
    const event = signal?.aborted ? undefined : this.queue.shift();
    // A command may be typed as a word, but a number or an arrow begins an answer.
    if (!event || !this.isLineSpent || /^[a-z ]$/.test(keyIn(event))) return event;
    this.isLineSpent = false;
    return keyIn(event) === 'enter' ? { type: 'line-end' } : event;
  }

  /** The last key did its work at once, so an Enter that ends its line must do none. */
  spendLine(): void {
    this.isLineSpent = this.takesLines;
  }

  /** For long work to call, so that Ctrl-C is heard. */
  readonly breathe = async (): Promise<void> => {
    if (performance.now() - this.lastBreath < BREATH_MILLISECONDS) return;
    await nextTurn();
    this.lastBreath = performance.now();
    this.peek();
  };

  close(): void {
    this.done();
    clearTimeout(this.givingUp);
    process.stdin.off('data', this.onData).off('end', this.onEnd).setRawMode(false).pause();
  }

  private onMouse(report: string): void {
    const { button, ...cell } = readMouse(report);
    if (!button) return;
    const target = button === 'left' ? this.targetAt(cell) : { key: button };
    this.push(
      target && 'key' in target ? { type: 'key', key: target.key } : { type: 'click', target },
    );
  }

  private push(event: InputEvent): void {
    if (this.divert && !this.isInterrupted && event.type === 'key') return this.divert(event.key);
    this.queue.push(event);
    this.wake?.();
  }
}
