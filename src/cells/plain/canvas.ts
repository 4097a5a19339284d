import type { Size } from '../../base/geometry.js';
import { range } from '../../base/lists.js';
import { graphemes } from '../../base/wrap.js';
import type { Hotspot } from '../hotspots.js';
import type { Style } from '../theme.js';
import { widthOf } from '../width.js';

interface Cell {
  /** Empty in the column that a wide character spills into. */
  char: string;
  style?: Style;
}

/** A grid of characters to draw on in any order. */
export class Canvas {
  readonly hotspots: Hotspot[] = [];
  private readonly rows: Cell[][];

  constructor({ width, height }: Size) {
    this.rows = range(height).map(() => range(width).map(() => ({ char: ' ' })));
  }

  /** Returns the column after the text. */
  write(x: number, y: number, text: string, style?: Style): number {
    const row = this.rows[y]!;
    for (const char of graphemes(text)) {
      for (const part of range(widthOf(char))) row[x++] = { char: part ? '' : char, style };
    }
    return x;
  }

  lines(): string[] {
    return this.rows.map((row) => {
      const runs: Cell[] = [];
      for (const { char, style } of row) {
        const run = runs.at(-1);
        if (run && run.style === style) run.char += char;
        else runs.push({ char, style });
      }
      return runs
        .map(({ char, style }) => style?.(char) ?? char)
        .join('')
        .trimEnd();
    });
  }
}
