import { copy, sumsOf, type Layer } from './layers.js';
import type { Lines, Meetings } from './lines.js';
import { Tile } from './tile.js';

/** From each position's chance of ending within some turns, gives that within one more. */
export class Backward {
  private readonly columnTile: Float64Array;
  private readonly outlooks: () => Float64Array;
  private readonly meetings: Meetings;

  constructor(private readonly lines: Lines) {
    const { base, count, width, columns, links } = lines;
    // One more column, which is all ones, stands for a game that is won.
    const wins = links.takings.map(({ wins: chance }, row) => ({ row, column: columns, chance }));
    const terms = [...links.plain, ...wins].map(
      ({ row, column, chance }) => [row, column, chance] as const,
    );
    const { numbers, combiners } = new Tile(columns + 1, width, [
      { sums: sumsOf(links.takings.length, terms), isByLine: false },
    ]);
    [this.columnTile, this.outlooks] = [numbers.fill(1), combiners[0]!];
    this.meetings = lines.meetingsBy('before', ({ column, before, after }, stride) =>
      column < base
        ? (after - before) * stride * base + column
        : (after - before) * stride + (column - base) * count,
    );
  }

  /** Does `count` lines, no more than a tile holds. */
  play(from: Layer, to: Layer, line: number, count: number): void {
    const { lines, columnTile } = this;
    const { base, width } = lines;
    for (let column = base; column < lines.columns; column++) {
      copy(from, (column - base) * lines.count + line, columnTile, column * width, count);
    }
    this.loadPassed(from, line, count);
    const rowTile = this.outlooks();
    lines.goTo(line);
    for (let across = 0; across < count; across++, lines.goOn()) {
      this.addMeetings(from, line + across, rowTile, across);
      this.settleTraps(rowTile, across);
    }
    for (let digit = 0; digit < base; digit++) {
      copy(rowTile, digit * width, to, digit * lines.count + line, count);
    }
  }

  private loadPassed(from: Layer, line: number, count: number): void {
    const { lines, columnTile } = this;
    const { base, width } = lines;
    lines.goTo(line);
    for (let across = 0; across < count; across++, lines.goOn()) {
      for (let digit = 0; digit < base; digit++) {
        columnTile[digit * width + across] = from[(line + across) * base + digit]!;
      }
      lines.clearBlocked(columnTile, across, width);
    }
  }

  private addMeetings(from: Layer, line: number, rowTile: Float64Array, across: number): void {
    const { lines } = this;
    const { base, width, others } = lines;
    const { bySeat, rows, columns } = this.meetings;
    for (let seat = 0; seat < others.length; seat++) {
      if (lines.isScreened(seat)) continue;
      const { starts, places, weights } = bySeat[seat]!;
      const last = starts[others[seat]! + 1]!;
      for (let at = starts[others[seat]!]!; at < last; at++) {
        rowTile[rows[at]! * width + across]! +=
          weights[at]! * from[places[at]! + (columns[at]! < base ? line * base : line)]!;
      }
    }
  }

  private settleTraps(rowTile: Float64Array, across: number): void {
    const { lines } = this;
    const { width, others, freedRows } = lines;
    if (lines.areOthersHeld()) {
      for (const digit of lines.links.drawing) rowTile[digit * width + across] = 1;
    }
    for (let seat = 0; seat < others.length; seat++) {
      const freed = freedRows[others[seat]!]!;
      if (freed) rowTile[others[seat]! * width + across] = rowTile[freed * width + across]!;
    }
  }
}
