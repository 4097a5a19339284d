import { range } from '../../../base/lists.js';
import { copy, sumsOf, total, type Layer } from './layers.js';
import type { Lines, Meetings } from './lines.js';
import { Tile } from './tile.js';

/** What a turn comes to, as indexes into a list of sums. */
const [WINS, DRAWS, ROLLS, QUESTIONS, TURNS] = [0, 1, 2, 3, 4];
export const BOOKINGS = 5;

/** Without `kept`, the turn replaces `passed`. With it, it adds to `passed`, and replaces `kept`. */
export interface ForwardTurn {
  from: Layer;
  passed: Layer;
  /** Where the mover has another turn. */
  kept?: Layer;
}

/** Moves the probability of every position on by a turn, with no transition stored. */
export class Forward {
  private readonly tile: Float64Array;
  private readonly moved: () => Float64Array;
  private readonly takings: () => Float64Array;
  private readonly meetings: Meetings;
  /** For each row, 1 if it is in force on the line in hand, or else 0. */
  private readonly inForce: Float64Array;

  constructor(private readonly lines: Lines) {
    const { base, count, width, columns, links } = lines;
    const digitOf = [...range(base), ...links.freedRows.keys()];
    const moves = links.plain.map(({ row, column, chance }) => [column, row, chance] as const);
    const takings = links.takings.flatMap(
      ({ wins, rolls, questions }, row) =>
        [
          [WINS, row, wins],
          [ROLLS, row, rolls],
          [QUESTIONS, row, questions],
          [TURNS, row, 1],
        ] as const,
    );
    const { numbers, combiners } = new Tile(digitOf.length, width, [
      { sums: sumsOf(columns, moves), isByLine: true },
      {
        sums: sumsOf(
          BOOKINGS,
          takings.filter(([, , weight]) => weight > 0),
        ),
        isByLine: false,
      },
    ]);
    [this.tile, this.moved, this.takings] = [numbers, combiners[0]!, combiners[1]!];
    this.meetings = lines.meetingsBy(
      'after',
      ({ row, before, after }, stride) => digitOf[row]! * count + (before - after) * stride,
    );
    this.inForce = new Float64Array(digitOf.length).fill(1, 0, base);
  }

  /** Plays `count` lines, no more than a tile holds, and adds what they come to into `booked`. */
  play(
    { from, passed, kept }: ForwardTurn,
    line: number,
    count: number,
    booked: Float64Array,
  ): void {
    const { lines, tile } = this;
    const { base, width } = lines;
    for (let digit = 0; digit < base; digit++) {
      copy(from, digit * lines.count + line, tile, digit * width, count);
    }
    tile.fill(0, base * width);
    booked[DRAWS]! += this.sortTrapped(line, count);
    const takings = this.takings();
    for (let booking = 0; booking < BOOKINGS; booking++) {
      booked[booking]! += total(takings, booking * width, booking * width + count);
    }
    const moved = this.moved();
    this.mend(from, line, count, moved);
    if (kept) this.deal(moved, line, count, passed, kept);
    else copy(moved, 0, passed, line * base, count * base);
  }

  /** Moves a mover with company on its trap to the row for that, and takes out the drawn games. */
  private sortTrapped(line: number, count: number): number {
    const { lines, tile } = this;
    const { width, others, freedRows } = lines;
    let drawn = 0;
    lines.goTo(line);
    for (let across = 0; across < count; across++, lines.goOn()) {
      for (let seat = 0; seat < others.length; seat++) {
        const freed = freedRows[others[seat]!]!;
        if (!freed) continue;
        tile[freed * width + across]! += tile[others[seat]! * width + across]!;
        tile[others[seat]! * width + across] = 0;
      }
      if (!lines.areOthersHeld()) continue;
      for (const digit of lines.links.drawing) {
        drawn += tile[digit * width + across]!;
        tile[digit * width + across] = 0;
      }
    }
    return drawn;
  }

  /** Each line fetches the meetings that end on it, so no two threads write to one place. */
  private mend(from: Layer, line: number, count: number, moved: Float64Array): void {
    const { lines, inForce } = this;
    const { others } = lines;
    const { bySeat, rows, columns } = this.meetings;
    lines.goTo(line);
    for (let across = 0; across < count; across++, lines.goOn()) {
      const start = across * lines.columns;
      lines.clearBlocked(moved, start, 1);
      this.markCompany(1);
      for (let seat = 0; seat < others.length; seat++) {
        if (lines.isScreened(seat)) continue;
        const { starts, places, weights } = bySeat[seat]!;
        const last = starts[others[seat]! + 1]!;
        for (let at = starts[others[seat]!]!; at < last; at++) {
          moved[start + columns[at]!]! +=
            weights[at]! * inForce[rows[at]!]! * from[places[at]! + line + across]!;
        }
      }
      this.markCompany(0);
    }
  }

  /** Sets which of each trap's two rows is in force: by the line's other pieces, or as if alone. */
  private markCompany(hasCompany: number): void {
    const { others, freedRows } = this.lines;
    for (let seat = 0; seat < others.length; seat++) {
      const freed = freedRows[others[seat]!]!;
      if (!freed) continue;
      this.inForce[freed] = hasCompany;
      this.inForce[others[seat]!] = 1 - hasCompany;
    }
  }

  private deal(moved: Float64Array, line: number, count: number, passed: Layer, kept: Layer): void {
    const { lines } = this;
    const { base } = lines;
    for (let across = 0; across < count; across++) {
      for (let digit = 0; digit < base; digit++) {
        passed[(line + across) * base + digit]! += moved[2 * across * base + digit]!;
        kept[digit * lines.count + line + across] = moved[(2 * across + 1) * base + digit]!;
      }
    }
  }
}
