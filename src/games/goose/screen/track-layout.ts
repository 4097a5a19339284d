/** Places the spaces on a grid: the whole spiral if it fits, or else a stretch of the track. */
import { best, clamp, range } from '../../../base/lists.js';
import type { Size } from '../../../screen/canvas.js';
import { spiralSlots, type Slot } from '../spiral.js';

export interface TrackLayout {
  /** The room inside one space. Walls take one more row and column. */
  cell: Size;
  columns: number;
  rows: number;
  /** In order along the track. Any beyond the last space belong to it. */
  slots: readonly Slot[];
  first: number;
  last: number;
}

const USUAL_CELL = { width: 6, height: 2 };
const CELLS: readonly Size[] = [
  { width: 11, height: 3 },
  { width: 10, height: 3 },
  { width: 9, height: 2 },
  USUAL_CELL,
  { width: 5, height: 2 },
  { width: 6, height: 1 },
  { width: 5, height: 1 },
];

/** Columns of the screen for each row, in a board of pleasing shape. */
const IDEAL_SHAPE = 3.4;

/** Two dice's reach and a little behind. Seeing that far matters more than the spaces' names. */
const GOOD_STRETCH = 15;

export const sizeOf = ({
  cell,
  columns,
  rows,
}: Pick<TrackLayout, 'cell' | 'columns' | 'rows'>): Size => ({
  width: columns * (cell.width + 1) + 1,
  height: rows * (cell.height + 1) + 1,
});

const capacity = (room: Size, cell: Size): { columns: number; rows: number } => ({
  columns: Math.floor((room.width - 1) / (cell.width + 1)),
  rows: Math.floor((room.height - 1) / (cell.height + 1)),
});

export function spiralLayout(finish: number, room: Size, cells = CELLS): TrackLayout | undefined {
  for (const cell of cells) {
    const most = capacity(room, cell);
    const grids = range(clamp(most.columns, 0, finish + 1), 1)
      .map((columns) => ({ cell, columns, rows: Math.ceil((finish + 1) / columns) }))
      .filter(({ rows }) => rows <= most.rows);
    if (grids.length === 0) continue;
    const grid = best(grids, (each) => {
      const { width, height } = sizeOf(each);
      const unused = (each.columns * each.rows) / (finish + 1);
      return -Math.abs(Math.log(width / height / IDEAL_SHAPE)) - 4 * unused;
    });
    return { ...grid, slots: spiralSlots(grid.columns, grid.rows), first: 0, last: finish };
  }
  return undefined;
}

/** For output that scrolls: as wide as there is room for, and as tall as it takes. */
export function wholeLayout(finish: number, width: number): TrackLayout | undefined {
  return spiralLayout(finish, { width, height: Infinity }, [USUAL_CELL]);
}

/** Rows that wind down the screen from near the given space, with most of them ahead of it. */
export function stretchLayout(finish: number, room: Size, space: number): TrackLayout | undefined {
  const cell = best([USUAL_CELL, { ...USUAL_CELL, height: 1 }], (each) => {
    const most = capacity(room, each);
    return Math.min(most.columns * most.rows, GOOD_STRETCH);
  });
  const { columns, rows } = capacity(room, cell);
  if (columns < 1 || rows < 1) return undefined;
  const count = Math.min(columns * rows, finish + 1);
  const first = clamp(space - Math.floor(count / 6), 0, finish + 1 - count);
  const slots = range(count).map((index) => {
    const row = Math.floor(index / columns);
    return { row, column: row % 2 ? columns - 1 - (index % columns) : index % columns };
  });
  return { cell, columns, rows: Math.ceil(count / columns), slots, first, last: first + count - 1 };
}

/** The top left character inside a space. */
export function originOf(
  { cell, slots, first }: TrackLayout,
  space: number,
): { x: number; y: number } {
  const { row, column } = slots[space - first]!;
  return { x: column * (cell.width + 1) + 1, y: row * (cell.height + 1) + 1 };
}
