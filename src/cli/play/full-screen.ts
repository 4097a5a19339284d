import type { Size } from '../../screen/canvas.js';
import { whileUsingTerminal } from '../suspend.js';
import { screenSize } from '../terminal.js';

// The alternate screen, no cursor and no wrapping of lines; and all three undone.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const CLEAR = '\x1b[2J';
const rewrite = (row: number, line: string): string => `\x1b[${row + 1};1H${line}\x1b[K`;

/** The whole terminal, redrawn in place: only the lines that changed, or all after a resize. */
export class FullScreen {
  private picture: (size: Size) => readonly string[] = () => [];
  private shown: readonly string[] = [];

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

  constructor() {
    process.stdout.write(ENTER + CLEAR);
    process.stdout.on('resize', this.repaint);
    process.prependListener('exit', this.restore);
  }

  /** Paints once the keys that are waiting have been dealt with, so a paste costs one picture. */
  draw(picture: (size: Size) => readonly string[]): void {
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
    const lines = this.picture(screenSize());
    let changes = '';
    for (let row = 0; row < Math.max(lines.length, this.shown.length); row++) {
      if (lines[row] !== this.shown[row]) changes += rewrite(row, lines[row] ?? '');
    }
    process.stdout.write(changes);
    this.shown = lines;
  }
}
