/** Sizes the plain board: the whole track if it fits, or else a stretch of it. */
import type { Point, Size } from '../../../base/geometry.js';
import { best, clamp } from '../../../base/lists.js';
import { columnsFor, stretchGrid, wholeGrid, type Grid } from '../grid.js';
import { specialsOf, type GooseRules } from '../rules.js';

export interface TrackLayout extends Grid {
  /** The room inside one space. Walls take one more row and column. */
  cell: Size;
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
/** Two dice's reach and a little behind. Seeing that far matters more than the spaces' names. */
const GOOD_STRETCH = 15;

export const sizeOf = ({ cell, columns, rows }: TrackLayout): Size => ({
  width: columns * (cell.width + 1) + 1,
  height: rows * (cell.height + 1) + 1,
});

const grown = ({ width, height }: Size, by: number): Size => ({
  width: width + by,
  height: height + by,
});

/** The cell that holds each jump's number and target, with the help of the gap after it. */
function widened(rules: GooseRules, cell: Size): Size {
  const heads = specialsOf(rules).map(({ at, action }) => `${at}${action.leadsTo ?? ''}`.length);
  return { ...cell, width: Math.max(cell.width, ...heads) };
}

export function fittedLayout(
  rules: GooseRules,
  room: Size,
  cells = CELLS,
): TrackLayout | undefined {
  for (const cell of cells.map((each) => widened(rules, each))) {
    const columns = columnsFor(rules, grown(cell, 1), grown(room, -1));
    if (columns) return { cell, ...wholeGrid(rules, columns) };
  }
  return undefined;
}

/** For output that scrolls: as wide as there is room for, and as tall as it takes. */
export const wholeLayout = (rules: GooseRules, width: number): TrackLayout | undefined =>
  fittedLayout(rules, { width, height: Infinity }, [USUAL_CELL]);

/** Rows that wind up the screen from near the given space, with most of them ahead of it. */
export function stretchLayout(
  rules: GooseRules,
  room: Size,
  space: number,
): TrackLayout | undefined {
  const capacity = (cell: Size): [number, number] => [
    Math.floor((room.width - 1) / (cell.width + 1)),
    Math.floor((room.height - 1) / (cell.height + 1)),
  ];
  const cells = [2, 1].map((height) => widened(rules, { ...USUAL_CELL, height }));
  const cell = best(cells, (each) => Math.min(capacity(each)[0] * capacity(each)[1], GOOD_STRETCH));
  const [columns, rows] = capacity(cell);
  if (columns < 1 || rows < 1) return undefined;
  const count = Math.min(columns * rows, rules.finish + 1);
  const first = clamp(space - Math.floor(count / 6), 0, rules.finish + 1 - count);
  return { cell, ...stretchGrid(columns, first, count) };
}

/** The top left character inside a space. */
export function originOf({ cell, slots, first }: TrackLayout, space: number): Point {
  const { row, column } = slots[space - first]!;
  return { x: column * (cell.width + 1) + 1, y: row * (cell.height + 1) + 1 };
}
