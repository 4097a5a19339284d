/**
 * One turn as weighted links between the values of the mover's piece, found by trying every kind
 * of turn on the turn table: alone, and beside one other piece.
 */
import { groupBy, range } from '../../../base/lists.js';
import { ROLLS_AGAIN, SPACE_SHIFT, STAYED_TO_ROLL_AGAIN, WON } from './codes.js';
import type { TurnTable } from './turn-table.js';

export interface Link {
  /** A value's digit. After those come the traps again, for a piece that has company there. */
  row: number;
  /** The mover's digit afterwards, plus the number of digits if the mover goes on. */
  column: number;
  chance: number;
}

/** A link that ends on another piece's space, and that piece's digit before and after. */
export interface Meeting extends Link {
  before: number;
  after: number;
}

/** The chances that a turn wins, rolls the dice, and brings a question. */
export interface Takings {
  wins: number;
  rolls: number;
  questions: number;
}

export class Links {
  /** For each digit, its piece. Those on one space are neighbours. */
  readonly values: readonly number[];
  readonly digits: ReadonlyMap<number, number>;
  /** With nobody in the way. */
  readonly plain: Link[] = [];
  readonly meetings: Meeting[] = [];
  /** By row. */
  readonly takings: Takings[] = [];
  /** For the digit of each trap, its row for a piece with company. Under `swap` none has any. */
  readonly freedRows = new Map<number, number>();
  /** The traps' digits, if a game with everyone held is over. */
  readonly drawing: readonly number[];
  /** The digits of pieces that change a turn which ends on their space. */
  readonly inTheWay = new Set<number>();
  readonly hasExtraTurns: boolean;

  constructor(
    private readonly table: TurnTable,
    readonly seats: number,
  ) {
    const values = (this.values = table.pieceValues);
    this.digits = new Map(values.map((value, digit) => [value, digit]));
    const traps = values.filter((value) => table.isHeld(Int32Array.of(value), 0));
    const shared = table.swaps || seats === 1 ? [] : traps;
    shared.forEach((value, at) => this.freedRows.set(this.digits.get(value)!, values.length + at));
    this.drawing = table.heldMayRoll ? [] : traps.map((value) => this.digits.get(value)!);

    const standings = [
      ...values.map((value) => [value, table.nowhere]),
      ...shared.map((value) => [value, value]),
    ];
    standings.forEach((pieces, row) => {
      const { links, takings } = this.tried(row, [...pieces, table.nowhere]);
      this.plain.push(...links);
      this.takings.push(takings);
    });
    if (seats > 1 && table.hasMeetings) this.findMeetings(standings);
    this.hasExtraTurns = seats > 1 && table.hasExtraTurns;
  }

  spaceOf(column: number): number {
    return this.values[column % this.values.length]! >> SPACE_SHIFT;
  }

  /** The pieces are the mover, any company on its trap, and the one that it may meet. */
  private tried(
    row: number,
    pieces: readonly number[],
    kinds = range(this.table.chances.length),
  ): { links: Meeting[]; takings: Takings; ends: number[] } {
    const { table, digits, values } = this;
    const played = Int32Array.from(pieces);
    const takings = { wins: 0, rolls: Number(!table.isIdle(played, 0)), questions: 0 };
    const links = new Map<number, Meeting>();
    const ends: number[] = [];
    for (const kind of kinds) {
      const chance = table.chances[kind]!;
      if (chance === 0) continue;
      played.set(pieces);
      if (table.asks(played, 0, kind)) takings.questions += chance;
      const result = table.turn(played, 0, kind);
      if (result === WON) {
        takings.wins += chance;
        continue;
      }
      const goesOn = this.keepsDice(result);
      const column = digits.get(played[0]!)! + (goesOn ? values.length : 0);
      const [before, after] = [digits.get(pieces[2]!) ?? 0, digits.get(played[2]!) ?? 0];
      const key = column * values.length + after;
      if (!links.has(key)) links.set(key, { row, column, before, after, chance: 0 });
      links.get(key)!.chance += chance;
      ends[kind] = played[0]! >> SPACE_SHIFT;
    }
    return { links: [...links.values()], takings, ends };
  }

  /** Alone at the table, an extra turn is a turn like any other. */
  private keepsDice(result: number): boolean {
    return this.seats > 1 && (result === ROLLS_AGAIN || result === STAYED_TO_ROLL_AGAIN);
  }

  private findMeetings(standings: readonly number[][]): void {
    const { table, values, digits } = this;
    const onSpace = new Map(
      groupBy(values, (value) => String(value >> SPACE_SHIFT)).map((group) => [
        group[0]! >> SPACE_SHIFT,
        group,
      ]),
    );
    const found: Meeting[] = [];
    standings.forEach((pieces, row) => {
      const { ends } = this.tried(row, [...pieces, table.nowhere]);
      const isHeld = table.isHeld(Int32Array.from(pieces), 0);
      const endings = range(ends.length).filter((kind) => kind in ends);
      for (const kinds of groupBy(endings, (kind) => String(ends[kind]))) {
        const space = ends[kinds[0]!]!;
        // With another piece on its trap, a held one would be in its other row.
        if (isHeld && !table.swaps && space === pieces[0]! >> SPACE_SHIFT) continue;
        const alone = this.tried(row, [...pieces, table.nowhere], kinds).links.map(
          ({ column }) => column,
        );
        for (const other of onSpace.get(space)!) {
          const { links } = this.tried(row, [...pieces, other], kinds);
          const isChanged =
            links.length !== alone.length ||
            links.some((link, at) => link.after !== link.before || link.column !== alone[at]);
          if (isChanged) this.inTheWay.add(digits.get(other)!);
          found.push(...links);
        }
      }
    });
    for (const meeting of found) if (this.inTheWay.has(meeting.before)) this.meetings.push(meeting);
  }
}
