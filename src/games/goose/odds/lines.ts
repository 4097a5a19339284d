/**
 * A position is a number with a digit for each piece, from the mover's round the table, so all
 * seats share one set of positions. Those that differ only in the mover's digit make a line, which
 * is numbered by the other digits. A turn mixes the numbers within each line, the same way in all
 * of them, and then mends the few that involve another piece. When the dice pass on, the mover's
 * digit goes from first to last.
 */
import { range } from '../../../base/lists.js';
import { sumsOf, type Sums } from './layers.js';
import type { Links, Meeting } from './links.js';
import { ABREAST } from './tile.js';

/** An odd number of cache lines, so that a tile's rows do not crowd each other out. */
const WIDEST_TILE = 25 * ABREAST;

/** The meetings, listed by a digit of the other piece, with places that depend on its seat. */
export interface Meetings {
  bySeat: Sums[];
  rows: Int32Array;
  columns: Int32Array;
}

/** Goes through the lines in order, and tells what the other pieces mean for the mover. */
export class Lines {
  /** The number of digits. */
  readonly base: number;
  readonly count: number;
  /** Lines are worked on so many at a time, side by side in a tile. */
  readonly width: number;
  readonly columns: number;
  /** The digits of the line in hand. */
  readonly others: Int32Array;
  /** For each digit, its row when the mover shares that trap, or else 0. */
  readonly freedRows: Int32Array;
  /** For each digit that is in the way, the columns that end on its space. */
  private readonly blocked: Sums;
  private readonly spaces: Int32Array;
  private readonly draws: Uint8Array;

  constructor(readonly links: Links) {
    const digits = range((this.base = links.values.length));
    this.columns = links.hasExtraTurns ? 2 * this.base : this.base;
    // As an integer, or else every index would be worked out in floating point.
    this.count = (this.base ** (links.seats - 1)) | 0;
    this.width = Math.min(WIDEST_TILE, Math.ceil(this.count / ABREAST) * ABREAST);
    this.others = new Int32Array(links.seats - 1);
    this.freedRows = Int32Array.from(digits, (digit) => links.freedRows.get(digit) ?? 0);
    this.blocked = sumsOf(
      this.base,
      [...links.inTheWay].flatMap((digit) =>
        range(this.columns)
          .filter((column) => links.spaceOf(column) === links.spaceOf(digit))
          .map((column) => [digit, column, 0] as const),
      ),
    );
    this.spaces = Int32Array.from(digits, (digit) => links.spaceOf(digit));
    this.draws = new Uint8Array(this.base);
    for (const digit of links.drawing) this.draws[digit] = 1;
  }

  /** `placeOf` gets the step in a line's number that one more in that seat's digit makes. */
  meetingsBy(
    key: 'before' | 'after',
    placeOf: (meeting: Meeting, stride: number) => number,
  ): Meetings {
    const { base, others } = this;
    const meetings = this.links.meetings.toSorted((one, other) => one[key] - other[key]);
    return {
      bySeat: range(others.length).map((seat) =>
        sumsOf(
          base,
          meetings.map((each) => [
            each[key],
            placeOf(each, base ** (others.length - 1 - seat)),
            each.chance,
          ]),
        ),
      ),
      rows: Int32Array.from(meetings, ({ row }) => row),
      columns: Int32Array.from(meetings, ({ column }) => column),
    };
  }

  goTo(line: number): void {
    const { others, base } = this;
    for (let seat = others.length - 1; seat >= 0; seat--, line = Math.floor(line / base)) {
      others[seat] = line % base;
    }
  }

  goOn(): void {
    const { others, base } = this;
    for (let seat = others.length - 1; seat >= 0 && ++others[seat]! === base; seat--) {
      others[seat] = 0;
    }
  }

  /** Whether it is a draw if the mover is held too. */
  areOthersHeld(): boolean {
    const { others, draws, freedRows } = this;
    for (let seat = 0; seat < others.length; seat++) {
      const digit = others[seat]!;
      if (!draws[digit] || (freedRows[digit] && others.indexOf(digit) < seat)) return false;
    }
    return true;
  }

  /** Zeroes the columns where a meeting takes the place of the plain link. */
  clearBlocked(numbers: Float64Array, first: number, perColumn: number): void {
    const { others } = this;
    const { starts, places } = this.blocked;
    for (let seat = 0; seat < others.length; seat++) {
      const digit = others[seat]!;
      for (let at = starts[digit]!; at < starts[digit + 1]!; at++) {
        numbers[first + places[at]! * perColumn] = 0;
      }
    }
  }

  /** Of several pieces in the way on one space, the mover meets only the first. */
  isScreened(seat: number): boolean {
    const { others, spaces } = this;
    const digit = others[seat]!;
    for (let earlier = 0; earlier < seat; earlier++) {
      const other = others[earlier]!;
      if (spaces[other] === spaces[digit] && this.isInTheWay(other) && this.isInTheWay(digit)) {
        return true;
      }
    }
    return false;
  }

  private isInTheWay(digit: number): boolean {
    const { starts } = this.blocked;
    return starts[digit + 1]! > starts[digit]!;
  }
}
