/** Fits the track's tiles to the room: the whole track if it can, or else a stretch of it. */
import type { Point, Size } from '../../../base/geometry.js';
import { clamp, range } from '../../../base/lists.js';
import type { Area } from '../../../cells/painted/surface.js';
import {
  columnsFor,
  squareColumns,
  stretchGrid,
  wholeGrid,
  type Grid,
  type Slot,
} from '../grid.js';
import type { GooseRules } from '../rules.js';
import { snakesAndLaddersOf, type SnakeOrLadder } from '../snakes-and-ladders.js';

/** Largest first. A tile's last column and last half row may be wall. */
const TILES: readonly Size[] = [
  [14, 6],
  [13, 6],
  [12, 6],
  [12, 5],
  [11, 5],
  [12, 4],
  [11, 4],
  [10, 4],
  [9, 3],
  [8, 3],
  [7, 3],
  [8, 2],
  [7, 2],
  [6, 2],
  [5, 2],
].map(([width, height]) => ({ width: width!, height: height! }));

const STRETCH = { leastColumns: 7, leastRows: 4, goodLength: 60 };

export class Tiling {
  readonly size: Size;
  readonly spaces: readonly number[];
  readonly hasWalls: boolean;
  readonly drawsAllLinks: boolean;
  private readonly spaceAt = new Map<number, number>();

  constructor(
    readonly grid: Grid,
    readonly tile: Size,
    readonly isWhole: boolean,
    /** The jumps to draw from end to end. */
    readonly links: readonly SnakeOrLadder[] = [],
  ) {
    this.size = { width: grid.columns * tile.width, height: grid.rows * tile.height };
    this.spaces = range(grid.last - grid.first + 1, grid.first);
    // Tiles two rows high need both for words, and walls would be lost among the ladders.
    this.hasWalls = tile.height > 2 && links.length === 0;
    this.drawsAllLinks = tile.height > 3 && links.length > 0;
    for (const space of this.spaces) this.spaceAt.set(this.keyOf(this.slotOf(space)), space);
  }

  /** For a space beyond a stretch, its nearer end. */
  slotOf(space: number): Slot {
    const { slots, first, last } = this.grid;
    return slots[clamp(space, first, last) - first]!;
  }

  /** The whole tile, walls and all. */
  areaOf(space: number): Area {
    const { row, column } = this.slotOf(space);
    const { width, height } = this.tile;
    return { x: column * width, y: row * height, width, height };
  }

  /** The tile without its walls, which stand wherever the track does not go on. */
  floorOf(space: number): Area {
    const area = this.areaOf(space);
    const { row, column } = this.slotOf(space);
    const isOpen = (slot: Slot): boolean =>
      Math.abs((this.spaceAt.get(this.keyOf(slot)) ?? Infinity) - space) === 1;
    const isAtEdge = column === this.grid.columns - 1;
    if (this.hasWalls && !isAtEdge && !isOpen({ row, column: column + 1 })) area.width--;
    if (this.hasWalls && !isOpen({ row: row + 1, column })) area.height -= 0.5;
    return area;
  }

  /** The pixel where two walls meet, on a tile that is open to the right and below. */
  wallCornerOf(space: number): Point | undefined {
    const { x, y, width, height } = this.floorOf(space);
    const isWhole = width === this.tile.width && height === this.tile.height;
    if (!this.hasWalls || !isWhole || x + width === this.size.width) return undefined;
    return { x: x + width - 1, y: y + height - 0.5 };
  }

  /** Which way the track goes on from a space, each part -1, 0 or 1. */
  wayOn(space: number): Point {
    const [here, next] = [this.slotOf(space), this.slotOf(space + 1)];
    return { x: next.column - here.column, y: next.row - here.row };
  }

  private keyOf({ row, column }: Slot): number {
    return row * (this.grid.columns + 1) + column;
  }
}

/** A stretch shows the given space near its foot, and moves on only two rows at a time. */
export function tilingFor(rules: GooseRules, room: Size, space: number): Tiling | undefined {
  // A spiral cannot be followed without walls, and each target needs room for its arrow.
  const tiles = TILES.filter(
    ({ width, height }) =>
      (height > 2 || rules.layout === 'rows') && width > String(rules.finish).length + 1,
  );
  for (const isSquare of rules.layout === 'rows' ? [true, false] : [false]) {
    for (const tile of tiles) {
      const columns = columnsFor(rules, tile, room);
      if (columns && (!isSquare || columns === squareColumns(rules))) {
        return new Tiling(wholeGrid(rules, columns), tile, true, snakesAndLaddersOf(rules));
      }
    }
  }
  for (const tile of tiles) {
    const columns = Math.floor(room.width / tile.width);
    const rows = Math.floor(room.height / tile.height);
    if (columns < STRETCH.leastColumns || rows < STRETCH.leastRows) continue;
    if (columns * rows < STRETCH.goodLength && tile !== tiles.at(-1)) continue;
    const lastFirst = Math.ceil((rules.finish + 1 - columns * rows) / (2 * columns));
    const first = 2 * columns * clamp(Math.floor((space - 2) / (2 * columns)), 0, lastFirst);
    const count = Math.min(columns * rows, rules.finish + 1 - first);
    return new Tiling(stretchGrid(columns, first, count), tile, false);
  }
  return undefined;
}
