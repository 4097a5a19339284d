import { isDeepStrictEqual } from 'node:util';
import type { Size } from '../../base/geometry.js';
import { range } from '../../base/lists.js';
import { changes, type Depth } from '../../cells/painted/escapes.js';
import { Surface } from '../../cells/painted/surface.js';
import { screenSize } from '../appearance.js';
import { whileUsingTerminal } from '../suspend.js';

// The alternate screen, no cursor and no wrapping of lines; and all three undone.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const CLEAR = '\x1b[2J';
const changedLines = (shown: readonly string[], next: readonly string[]): string =>
  range(Math.max(shown.length, next.length))
    .filter((row) => next[row] !== shown[row])
    .map((row) => `\x1b[${row + 1};1H${next[row] ?? ''}\x1b[K`)
    .join('');

type Picture = readonly string[] | Surface;

/** The whole terminal, redrawn in place: only what changed, or all after a resize. */
export class FullScreen {
  private picture: (size: Size) => Picture = () => [];
  private shown: Picture = [];

  private painting: NodeJS.Immediate | undefined;
  private readonly restore = (): void => void process.stdout.write(LEAVE);
  private readonly repaint = (): void => {
    process.stdout.write(CLEAR);
    this.shown = [];
    this.draw(this.picture);
  };
  private readonly done = whileUsingTerminal({
    letGo: this.restore,
    takeBack: () => {
      process.stdout.write(ENTER);
      this.repaint();
    },
  });

  constructor(private readonly depth: Depth = 16) {
    process.stdout.write(ENTER + CLEAR);
    process.stdout.on('resize', this.repaint);
    process.prependListener('exit', this.restore);
  }

  /** Paints once the keys that are waiting have been dealt with, so a paste costs one picture. */
  draw(picture: (size: Size) => Picture): void {
    this.picture = picture;
    this.painting ??= setImmediate(() => this.paint());
  }

  close(): void {
    clearImmediate(this.painting);
    this.done();
    process.stdout.off('resize', this.repaint);
    process.off('exit', this.restore);
    this.restore();
  }

  private paint(): void {
    this.painting = undefined;
    const [shown, next] = [this.shown, this.picture(screenSize())];
    this.shown = next;
    if (next instanceof Surface) {
      const isSameSize = shown instanceof Surface && isDeepStrictEqual(shown.size, next.size);
      process.stdout.write(changes(isSameSize ? shown : undefined, next, this.depth));
    } else if (shown instanceof Surface) process.stdout.write(CLEAR + changedLines([], next));
    else process.stdout.write(changedLines(shown, next));
  }
}
