/**
 * The positions that differ only in the mover's digit make a group, numbered by the other digits.
 * A turn applies the same matrix within every group, and then corrects the few transitions that
 * meet another piece. When the dice pass on, the mover's digit goes from first to last.
 */
import { range } from '../../../base/lists.js';
import { GROUPS_AT_ONCE } from './sum-kernel.js';
import type { Meeting, Transitions } from './transitions.js';
import { sumsOf, type Sums } from './vectors.js';

/** An odd number of cache lines, so that the rows of a batch do not evict each other. */
const WIDEST_BATCH = 25 * GROUPS_AT_ONCE;

/** For each seat, the meetings with its piece, listed by that piece's digit. */
export interface Meetings {
  bySeat: Sums[];
  rows: Int32Array;
  columns: Int32Array;
}

/** Steps through the groups, and tells what the other pieces of each mean for the mover. */
export class Groups {
  /** The number of digits. */
  readonly base: number;
  readonly count: number;
  /** How many groups make a batch. */
  readonly width: number;
  readonly columns: number;
  /** The other pieces' digits in the current group. */
  readonly others: Int32Array;
  /** For each digit, its row when the mover shares that trap, or else 0. */
  readonly sharedTrapRows: Int32Array;
  /** For each digit that is in the way, the columns that end on its space. */
  private readonly blocked: Sums;
  private readonly spaces: Int32Array;
  private readonly draws: Uint8Array;

  constructor(readonly transitions: Transitions) {
    const digits = range((this.base = transitions.values.length));
    this.columns = transitions.hasExtraTurns ? 2 * this.base : this.base;
    // As an integer, or else every index would be worked out in floating point.
    this.count = (this.base ** (transitions.seats - 1)) | 0;
    this.width = Math.min(WIDEST_BATCH, Math.ceil(this.count / GROUPS_AT_ONCE) * GROUPS_AT_ONCE);
    this.others = new Int32Array(transitions.seats - 1);
    this.sharedTrapRows = Int32Array.from(
      digits,
      (digit) => transitions.sharedTrapRows.get(digit) ?? 0,
    );
    this.blocked = sumsOf(
      this.base,
      [...transitions.inTheWay].flatMap((digit) =>
        range(this.columns)
          .filter((column) => transitions.spaceOf(column) === transitions.spaceOf(digit))
          .map((column) => [digit, column, 0] as const),
      ),
    );
    this.spaces = Int32Array.from(digits, (digit) => transitions.spaceOf(digit));
    this.draws = new Uint8Array(this.base);
    for (const digit of transitions.trapDigits) this.draws[digit] = 1;
  }

  /** `stride` is how much a group's number changes when that seat's digit goes up by one. */
  meetingsBy(
    key: 'before' | 'after',
    placeOf: (meeting: Meeting, stride: number) => number,
  ): Meetings {
    const { base, others } = this;
    const meetings = this.transitions.meetings.toSorted((one, other) => one[key] - other[key]);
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

  goTo(group: number): void {
    const { others, base } = this;
    for (let seat = others.length - 1; seat >= 0; seat--, group = Math.floor(group / base)) {
      others[seat] = group % base;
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
    const { others, draws, sharedTrapRows } = this;
    for (let seat = 0; seat < others.length; seat++) {
      const digit = others[seat]!;
      if (!draws[digit] || (sharedTrapRows[digit] && others.indexOf(digit) < seat)) return false;
    }
    return true;
  }

  /** Zeroes the columns where a meeting takes the place of the plain transition. */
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
  isBehindAnother(seat: number): boolean {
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
