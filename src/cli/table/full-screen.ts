import type { Size } from '../../screen/canvas.js';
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

  private readonly restore = (): void => void process.stdout.write(LEAVE);
  private readonly onResize = (): void => {
    process.stdout.write(CLEAR);
    this.shown = [];
    this.draw(this.picture);
  };

  constructor() {
    process.stdout.write(ENTER + CLEAR);
    process.stdout.on('resize', this.onResize);
    process.on('exit', this.restore);
  }

  draw(picture: (size: Size) => readonly string[]): void {
    const lines = picture(screenSize());
    let changes = '';
    for (let row = 0; row < Math.max(lines.length, this.shown.length); row++) {
      if (lines[row] !== this.shown[row]) changes += rewrite(row, lines[row] ?? '');
    }
    process.stdout.write(changes);
    this.picture = picture;
    this.shown = lines;
  }

  close(): void {
    process.stdout.off('resize', this.onResize);
    process.off('exit', this.restore);
    this.restore();
  }
}
