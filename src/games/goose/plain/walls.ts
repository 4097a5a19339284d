/** Walls stand only between spaces that do not follow each other, so the eye follows the track. */
import { range } from '../../../base/lists.js';
import { Canvas } from '../../../cells/plain/canvas.js';
import type { Theme } from '../../../cells/theme.js';
import { originOf, sizeOf, type TrackLayout } from './track-layout.js';

/** By the walls that meet there: up 1, down 2, left 4, right 8. */
const JUNCTIONS = { unicode: ' │││─╯╮┤─╰╭├─┴┬┼', ascii: ' |||-+++-+++-+++' };

function drawArrows(canvas: Canvas, layout: TrackLayout, { glyphs, paint }: Theme): void {
  const { cell, first, last } = layout;
  let heading = '';
  for (const space of range(last - first, first)) {
    const { x, y } = originOf(layout, space);
    const next = originOf(layout, space + 1);
    const [glyph, gapX, gapY] =
      next.y === y
        ? [next.x > x ? glyphs.right : glyphs.left, Math.max(x, next.x) - 1, y]
        : [next.y > y ? glyphs.down : glyphs.up, x + (cell.width >> 1), Math.max(y, next.y) - 1];
    if (glyph !== heading) canvas.write(gapX, gapY, glyph, paint.dim);
    heading = glyph;
  }
}

export function emptyTrack(layout: TrackLayout, theme: Theme): Canvas {
  const { cell, columns, rows, slots, first, last } = layout;
  const order = new Map(slots.map(({ row, column }, index) => [`${row} ${column}`, first + index]));
  const isWall = (row: number, column: number, otherRow: number, otherColumn: number): boolean => {
    const [one, other] = [order.get(`${row} ${column}`), order.get(`${otherRow} ${otherColumn}`)];
    if (one === undefined || other === undefined) return one !== other;
    return Math.abs(one - other) > 1 && Math.min(one, other) < last;
  };
  const wallAbove = (row: number, column: number): boolean => isWall(row, column, row - 1, column);
  const wallLeftOf = (row: number, column: number): boolean => isWall(row, column, row, column - 1);

  const canvas = new Canvas(sizeOf(layout));
  const junctions = JUNCTIONS[theme.unicode ? 'unicode' : 'ascii'];
  const ink = theme.paint.dim;
  for (const row of range(rows + 1)) {
    for (const column of range(columns + 1)) {
      const [x, y] = [column * (cell.width + 1), row * (cell.height + 1)];
      const [down, right] = [wallLeftOf(row, column), wallAbove(row, column)];
      const arms = [wallLeftOf(row - 1, column), down, wallAbove(row, column - 1), right];
      canvas.write(x, y, junctions[arms.reduce((bits, arm, bit) => bits | (+arm << bit), 0)]!, ink);
      if (right) canvas.write(x + 1, y, junctions[8]!.repeat(cell.width), ink);
      if (down) {
        for (const line of range(cell.height, y + 1)) canvas.write(x, line, junctions[2]!, ink);
      }
    }
  }
  drawArrows(canvas, layout, theme);
  return canvas;
}
