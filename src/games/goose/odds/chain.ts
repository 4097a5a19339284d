/**
 * The game as a Markov chain. A state is a number with a digit for each piece, from the mover's
 * round the table. So the seats' turns share their states, and those that follow from one state
 * differ mostly in the last digit, and lie together in memory.
 */
import type { Work } from '../../../base/work.js';
import { say } from '../../../language/say.js';
import type { GooseState } from '../state.js';
import { DRAWN, ROLLS_AGAIN, STAYED_TO_ROLL_AGAIN, WON } from './codes.js';
import type { TurnTable } from './turn-table.js';

/** Links that end the game. Any other is the next state, doubled, plus 1 if the mover goes on. */
export const TO_WIN = -1;
export const TO_DRAW = -2;

export interface Chain {
  seats: number;
  /** Every state is a number below this, but not every such number can come about. */
  size: number;
  /** The states that can, in an order in which most turns lead to a later one. */
  order: Int32Array;
  /** Where the links begin for each place in that order: one a kind of throw, or one if idle. */
  offsets: Int32Array;
  links: Int32Array;
  chances: Float64Array;
  /** For each place in that order, the chance of a question, on a board that has any. */
  asking?: Float64Array;
  stateOf(game: GooseState): number;
}

const STATES_PER_REPORT = 1 << 17;
/** How many neighbouring values of a piece make a band. */
const BAND = 4;

/** Upper bounds, known before anything is allocated. */
export function chainSize(
  table: TurnTable,
  seats: number,
): { states: number; links: number; bytes: number } {
  const states = table.pieceValues.length ** seats;
  const links = states * table.chances.length;
  return { states, links, bytes: (links + 4 * states) * Int32Array.BYTES_PER_ELEMENT };
}

/** Turns a line of pieces into a state, and back. */
class Codec {
  readonly pieces: Int32Array;
  readonly base: number;
  private readonly bandCount: number;
  private readonly values: Int32Array;
  private readonly digits: Int32Array;
  private readonly scratch: Int32Array;

  constructor(
    private readonly table: TurnTable,
    seats: number,
  ) {
    this.pieces = new Int32Array(seats);
    this.scratch = new Int32Array(seats);
    this.values = Int32Array.from(table.pieceValues);
    this.base = this.values.length;
    this.bandCount = Math.ceil(this.base / BAND);
    this.digits = new Int32Array(this.values.reduce((a, b) => Math.max(a, b)) + 1);
    this.values.forEach((value, digit) => (this.digits[value] = digit));
  }

  stateOf(pieces: Int32Array, mover: number): number {
    let state = 0;
    for (let seat = mover; seat < pieces.length; seat++) {
      state = state * this.base + this.digits[pieces[seat]!]!;
    }
    for (let seat = 0; seat < mover; seat++) {
      state = state * this.base + this.digits[pieces[seat]!]!;
    }
    return state;
  }

  /** Sets `pieces`, and gives the number of links that the state has. */
  load(state: number): number {
    for (let seat = this.pieces.length - 1; seat >= 0; seat--) {
      this.pieces[seat] = this.values[state % this.base]!;
      state = (state / this.base) | 0;
    }
    return this.table.isIdle(this.pieces, 0) ? 1 : this.table.chances.length;
  }

  /** The link of the loaded state for one kind of throw. */
  follow(kind: number): number {
    const { pieces, scratch } = this;
    for (let seat = 0; seat < pieces.length; seat++) scratch[seat] = pieces[seat]!;
    const result = this.table.turn(scratch, 0, kind);
    if (result === WON) return TO_WIN;
    if (result === DRAWN) return TO_DRAW;
    const goesOn = result === ROLLS_AGAIN || result === STAYED_TO_ROLL_AGAIN;
    return goesOn ? this.stateOf(scratch, 0) * 2 + 1 : this.stateOf(scratch, 1) * 2;
  }

  /** Above every rank. */
  get rankLimit(): number {
    const seats = this.pieces.length;
    return this.bandCount ** seats * BAND * seats * (seats + 1);
  }

  /**
   * Rises with any piece's progress and, when that is level, as the turn passes held players.
   * States with their pieces in the same bands rank together, so a sweep stays in the cache.
   */
  rank(): number {
    const { pieces, scratch } = this;
    const seats = pieces.length;
    let withinBands = 0;
    for (let seat = 0; seat < seats; seat++) {
      const digit = this.digits[pieces[seat]!]!;
      scratch[seat] = digit / BAND;
      withinBands += digit % BAND;
    }
    let bands = 0;
    for (const band of scratch.sort()) bands = bands * this.bandCount + band;
    let held = 0;
    while (held < seats && this.table.isHeld(pieces, held)) held++;
    return (bands * BAND * seats + withinBands) * (seats + 1) + seats - held;
  }
}

export function* buildChain(table: TurnTable, opening: GooseState): Work<Chain> {
  const seats = opening.pieces.length;
  const codec = new Codec(table, seats);
  const stateOf = ({ pieces, current }: GooseState): number =>
    codec.stateOf(
      Int32Array.from(pieces, (piece) => table.encode(piece)),
      current,
    );

  // `ranks` is 0 for a state not found, and -1 for one not yet explored.
  const size = codec.base ** seats;
  const ranks = new Int32Array(size);
  const found = new Int32Array(size);
  const perRank = new Int32Array(codec.rankLimit + 2);
  let count = 0;
  let linkCount = 0;
  const find = (state: number): void => {
    ranks[state] = -1;
    found[count++] = state;
  };
  const explore = (state: number): void => {
    const kinds = codec.load(state);
    linkCount += kinds;
    perRank[(ranks[state] = codec.rank() + 1) + 1]!++;
    for (let kind = 0; kind < kinds; kind++) {
      const link = codec.follow(kind);
      if (link >= 0 && ranks[link >> 1] === 0) find(link >> 1);
    }
  };
  find(stateOf(opening));
  for (let next = 0; next < count; next++) {
    explore(found[next]!);
    if (next % STATES_PER_REPORT === 0) yield () => say.progress.finding({ count });
  }

  // A counting sort by rank.
  const order = found.subarray(0, count);
  for (let rank = 1; rank < perRank.length; rank++) perRank[rank]! += perRank[rank - 1]!;
  ranks.forEach((rank, state) => {
    if (rank > 0) order[perRank[rank]!++] = state;
  });

  const offsets = new Int32Array(count + 1);
  const links = new Int32Array(linkCount);
  const asking = table.hasQuestions ? new Float64Array(count) : undefined;
  const connect = (place: number): void => {
    const kinds = codec.load(order[place]!);
    const first = offsets[place]!;
    for (let kind = 0; kind < kinds; kind++) links[first + kind] = codec.follow(kind);
    offsets[place + 1] = first + kinds;
    for (let kind = 0; asking && kind < kinds; kind++) {
      if (table.asks(codec.pieces, 0, kind)) asking[place]! += table.chances[kind]!;
    }
  };
  for (let place = 0; place < count; place++) {
    connect(place);
    if (place % STATES_PER_REPORT === 0) {
      yield () => say.progress.linking({ done: place, count });
    }
  }
  const { chances } = table;
  return { seats, size, order, offsets, links, chances, asking, stateOf };
}

/** Whether an ending can be reached from every state. */
export function alwaysEnds({ size, order, offsets, links, chances }: Chain): boolean {
  const canEnd = new Uint8Array(size);
  let unknown = order.length;
  for (let before = Infinity; unknown > 0 && unknown < before;) {
    before = unknown;
    for (let place = order.length - 1; place >= 0; place--) {
      const state = order[place]!;
      for (let at = offsets[place]!; !canEnd[state] && at < offsets[place + 1]!; at++) {
        const isPossible =
          offsets[place + 1]! - offsets[place]! === 1 || chances[at - offsets[place]!]! > 0;
        if (!isPossible || (links[at]! >= 0 && !canEnd[links[at]! >> 1])) continue;
        canEnd[state] = 1;
        unknown--;
      }
    }
  }
  return unknown === 0;
}
