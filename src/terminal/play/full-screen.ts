import { isDeepStrictEqual } from 'node:util';
import type { Point, Size } from '../../base/geometry.js';
import { range } from '../../base/lists.js';
import { targetAt, type Target } from '../../cells/hotspots.js';
import { changes, type Depth } from '../../cells/painted/escapes.js';
import { Surface } from '../../cells/painted/surface.js';
import type { PlainPicture } from '../../cells/plain/screen.js';
import { screenSize } from '../appearance.js';
import type { ImageLayer } from '../graphics/image-layer.js';
import { whileUsingTerminal } from '../suspend.js';

// The alternate screen, no cursor and no wrapping of lines; and all three undone.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
/** Reports of buttons, with their places in decimal. */
const MOUSE = { on: '\x1b[?1000h\x1b[?1006h', off: '\x1b[?1006l\x1b[?1000l' };
const CLEAR = '\x1b[2J';
/** A terminal that knows these shows what lies between them all at once. */
const [HOLD, RELEASE] = ['\x1b[?2026h', '\x1b[?2026l'];
const changedLines = (shown: readonly string[], next: readonly string[]): string =>
  range(Math.max(shown.length, next.length))
    .filter((row) => next[row] !== shown[row])
    .map((row) => `\x1b[${row + 1};1H${next[row] ?? ''}\x1b[K`)
    .join('');

type Picture = readonly string[] | PlainPicture | Surface;

const linesOf = (picture: Picture): readonly string[] =>
  'lines' in picture ? picture.lines : (picture as string[]);

/** Two pictures in one frame differ only in what is written where. */
const frameOf = (picture: Picture): unknown =>
  picture instanceof Surface && [picture.size, picture.illustration?.windows];

/** The whole terminal, redrawn in place: only what changed, or all after a resize. */
export class FullScreen {
  private picture: (size: Size) => Picture = () => [];
  private shown: Picture = [];
  private images: ImageLayer | undefined;
  /** Whether the screen may no longer have what was shown. */
  private isStale = false;
  private hasMouse = false;

  private painting: NodeJS.Immediate | undefined;
  private readonly restore = (): void =>
    void process.stdout.write(this.withoutImages() + (this.hasMouse ? MOUSE.off : '') + LEAVE);
  private readonly repaint = (): void => {
    this.isStale = true;
    this.draw(this.picture);
  };
  private readonly done = whileUsingTerminal({
    letGo: this.restore,
    takeBack: () => {
      process.stdout.write(ENTER + (this.hasMouse ? MOUSE.on : ''));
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

  /** For pictures that have an illustration. */
  useImages(images: ImageLayer | undefined): void {
    if (this.images) process.stdout.write(this.withoutImages());
    [this.images, this.isStale] = [images, true];
    this.draw(this.picture);
  }

  useMouse(isWanted: boolean): void {
    if (isWanted !== this.hasMouse) process.stdout.write(isWanted ? MOUSE.on : MOUSE.off);
    this.hasMouse = isWanted;
  }

  /** In the picture that is on the screen now. */
  targetAt(cell: Point): Target | undefined {
    return 'hotspots' in this.shown ? targetAt(this.shown.hotspots, cell) : undefined;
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
    const isFresh = this.isStale || !isDeepStrictEqual(frameOf(shown), frameOf(next));
    this.isStale = false;
    const illustration = next instanceof Surface && next.illustration;
    // A terminal that shows images has every colour, and its cells must match them.
    const depth = illustration ? 'full' : this.depth;
    const cells =
      next instanceof Surface
        ? changes(isFresh ? undefined : (shown as Surface), next, depth)
        : changedLines(isFresh ? [] : linesOf(shown), linesOf(next));
    const text = (isFresh ? this.withoutImages() + CLEAR : '') + cells;
    const images = illustration && this.images!.update(illustration);
    process.stdout.write(images ? HOLD + text + images + RELEASE : text);
  }

  private withoutImages(): string {
    return this.images?.clear() ?? '';
  }
}
