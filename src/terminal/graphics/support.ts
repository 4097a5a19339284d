/** Asks the terminal whether it can show images. Its name would be only a guess. */
import { Changes, whenAborted } from '../../base/changes.js';
import type { Size } from '../../base/geometry.js';
import { clamp } from '../../base/lists.js';
import { screenSize, type Appearance } from '../appearance.js';

export type TerminalReply =
  | { type: 'kitty' }
  /** In pixels, of a cell or of the largest sixel image. In cells, of what lies before the cursor. */
  | { type: 'cell' | 'canvas' | 'cursor'; size: Size }
  | { type: 'colours'; count: number }
  /** Every terminal gives this one, and gives it last. */
  | { type: 'attributes'; hasSixel: boolean }
  | { type: 'other' };

/* eslint-disable no-control-regex */
export const REPLY = /\x1b_[^\x1b]*\x1b\\|\x1b\[(?:\?[\d;]*[cS]|6;\d*;\d*t|\d+;\d+R)/g;
/** What may be the first part of a reply, at the end of what has been read. */
export const UNFINISHED_REPLY = /\x1b(?:_[^\x1b]*\x1b?|\[\??[\d;]*)?$/;
/* eslint-enable no-control-regex */

export function replyOf(text: string): TerminalReply {
  const [first = 0, second = 0, third = 0, ...more] = text.match(/\d+/g)?.map(Number) ?? [];
  if (text.includes('Gi=31;OK')) return { type: 'kitty' };
  if (text.endsWith('c')) {
    return { type: 'attributes', hasSixel: [second, third, ...more].includes(4) };
  }
  if (text.endsWith('t') && second * third > 0) {
    return { type: 'cell', size: { width: third, height: second } };
  }
  if (text.endsWith('R')) return { type: 'cursor', size: { width: second - 1, height: first } };
  if (!text.endsWith('S') || second !== 0) return { type: 'other' };
  return first === 1
    ? { type: 'colours', count: third }
    : { type: 'canvas', size: { width: third, height: more[0] ?? 0 } };
}

/** Whether it takes one pixel in kitty's protocol, and how many colours a sixel image may have. */
const ASK_PROTOCOLS = '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[?1;1;0S';
const ASK_SIZES = '\x1b[16t\x1b[?2;1;0S';
const ASK_ATTRIBUTES = '\x1b[c';
/** xterm may not tell a cell's size, and tells the window's only up to so many pixels. */
const XTERM_CANVAS = 1000;

/** Draws a clear image of this size, and asks where that has left the cursor. */
const askByMeasuring = ({ width, height }: Size): string =>
  `\x1b[H\x1b[?8452h\x1bP0;1q"1;1;${width};${height}!${width}?${'-'.repeat(height / 6 - 1)}?\x1b\\\x1b[6n\x1b[?8452l`;
const PATIENCE_MILLISECONDS = 200;
/** In pixels. A larger cell than this is taken for a wrong answer. */
const [USUAL_CELL, LARGEST_CELL] = [{ width: 10, height: 20 }, 100];

export class GraphicsSupport {
  readonly changes = new Changes();
  colours = 256;
  private toldCell: Size | undefined;
  private told: 'kitty' | 'sixel' | undefined;
  private tellsCell = false;
  private canvas: Size | undefined;
  /** The image that measures a cell, for a terminal that does not tell. */
  private ruler: Size | undefined;
  private unanswered = 0;
  private timeUp = AbortSignal.abort();

  constructor(private readonly wanted: Appearance['graphics'] = 'auto') {}

  get protocol(): 'kitty' | 'sixel' | undefined {
    if (this.wanted !== 'auto') return this.wanted === 'off' ? undefined : this.wanted;
    // kitty scales an image to its cells, but sixels must be drawn to fit.
    return this.told === 'sixel' && !this.toldCell ? undefined : this.told;
  }

  get cell(): Size {
    const { toldCell: told } = this;
    return told && Math.max(told.width, told.height) <= LARGEST_CELL ? told : USUAL_CELL;
  }

  /** At first, and again after a resize, which may have been a change of font. */
  ask(isFirst: boolean): void {
    if (this.wanted === 'off' || !(isFirst || this.toldCell)) return;
    [this.canvas, this.ruler] = [undefined, undefined];
    this.send((isFirst ? ASK_PROTOCOLS : '') + ASK_SIZES);
  }

  hear(reply: TerminalReply): void {
    if (reply.type === 'kitty') this.told = 'kitty';
    if (reply.type === 'colours') this.colours = clamp(reply.count, 2, 256);
    if (reply.type === 'canvas') this.canvas = reply.size;
    if (reply.type === 'cell') [this.toldCell, this.tellsCell] = [reply.size, true];
    if (reply.type === 'cursor') this.toldCell = this.cellByMeasure(reply.size);
    if (reply.type !== 'attributes') return;
    if (reply.hasSixel) this.told ??= 'sixel';
    if (this.canvas && !this.tellsCell && !this.ruler) {
      this.ruler = {
        width: this.canvas.width - 50,
        height: 6 * Math.floor(this.canvas.height / 7),
      };
      this.send(askByMeasuring(this.ruler));
    }
    if (--this.unanswered === 0) this.changes.announce();
  }

  /** Waits for the answers, but never for long. */
  async answers(): Promise<void> {
    while (this.unanswered > 0 && !this.timeUp.aborted) {
      await Promise.race([this.changes.next(), whenAborted(this.timeUp)]);
    }
  }

  private send(questions: string): void {
    process.stdout.write(questions + ASK_ATTRIBUTES);
    this.unanswered++;
    this.timeUp = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  }

  private cellByMeasure(covered: Size): Size | undefined {
    const { canvas, ruler } = this;
    if (!canvas || !ruler) return this.toldCell;
    const along = (side: keyof Size): number =>
      canvas[side] === XTERM_CANVAS
        ? Math.ceil(ruler[side] / covered[side])
        : Math.max(1, Math.floor(canvas[side] / screenSize()[side]));
    return { width: along('width'), height: along('height') };
  }
}
