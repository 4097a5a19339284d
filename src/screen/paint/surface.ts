import type { Point, Size } from '../../base/geometry.js';
import { sum } from '../../base/lists.js';
import { graphemes } from '../../base/wrap.js';
import { widthOf } from '../width.js';
import type { Ink, Pen } from './palette.js';

/** In cells. A cell is two square pixels, one above the other, so `y` may end in a half. */
export interface Area extends Point, Size {}

export interface Span extends Pen {
  text: string;
}
export type TextLine = readonly Span[];

export const lineWidth = (line: TextLine): number => sum(line.map(({ text }) => widthOf(text)));

export interface Cell extends Required<Pen> {
  /** Empty in the column that a wide character spills into. */
  char: string;
}

/** Pixels and letters to paint in any order. Whatever falls outside is left out. */
export class Surface {
  private readonly pixels: Ink[];
  private readonly letters: (Cell | undefined)[];

  constructor(readonly size: Size) {
    const cells = size.width * size.height;
    this.pixels = new Array<Ink>(2 * cells).fill('table');
    this.letters = new Array<Cell | undefined>(cells).fill(undefined);
  }

  dot(x: number, y: number, ink: Ink): void {
    const { width, height } = this.size;
    if (x < 0 || x >= width || y < 0 || y >= height) return;
    const at = Math.floor(y) * width + x;
    this.erase(at);
    this.pixels[2 * at + (y % 1 < 0.5 ? 0 : 1)] = ink;
  }

  fill({ x, y, width, height }: Area, ink: Ink): void {
    for (let down = 0; down < height; down += 0.5) {
      for (let across = 0; across < width; across++) this.dot(x + across, y + down, ink);
    }
  }

  /** Returns the column after the text. */
  write(x: number, y: number, text: string, { ink, paper, isBold = false }: Pen): number {
    const { width, height } = this.size;
    for (const char of graphemes(text)) {
      const span = widthOf(char);
      if (x >= 0 && x + span <= width && y >= 0 && y < height) {
        const at = y * width + x;
        const ground = paper ?? this.pixels[2 * at]!;
        this.fill({ x, y, width: span, height: 1 }, ground);
        for (let part = 0; part < span; part++) {
          this.letters[at + part] = { char: part ? '' : char, ink, paper: ground, isBold };
        }
      }
      x += span;
    }
    return x;
  }

  print({ x, y }: Point, lines: readonly TextLine[]): void {
    lines.forEach((line, row) =>
      line.reduce((column, span) => this.write(column, y + row, span.text, span), x),
    );
  }

  /** Lays down a smaller surface, on cells that have no letters yet. */
  place({ x, y }: Point, { size, pixels, letters }: Surface): void {
    letters.forEach((letter, from) => {
      const at = (y + Math.floor(from / size.width)) * this.size.width + x + (from % size.width);
      this.letters[at] = letter;
      this.pixels[2 * at] = pixels[2 * from]!;
      this.pixels[2 * at + 1] = pixels[2 * from + 1]!;
    });
  }

  cell(x: number, y: number): Cell {
    const at = y * this.size.width + x;
    const [ink, paper] = [this.pixels[2 * at]!, this.pixels[2 * at + 1]!];
    return this.letters[at] ?? { char: ink === paper ? ' ' : '▀', ink, paper, isBold: false };
  }

  /** Half of a wide character cannot stand alone. */
  private erase(at: number): void {
    const { letters } = this;
    if (!letters[at]) return;
    while (letters[at]?.char === '') at--;
    do letters[at++] = undefined;
    while (letters[at]?.char === '');
  }
}
