/**
 * The game as a Markov chain. A state lists the pieces from the mover's round the table, so the
 * seats' turns share their states. States are numbered so that most turns lead to a later one.
 */
import { grouped } from '../../../text/words.js';
import type { GooseState } from '../state.js';
import { DRAWN, ROLLS_AGAIN, WON, type TurnTable } from './turn-table.js';

/** Links that end the game. Any other is the next state, doubled, plus 1 if the mover goes on. */
export const TO_WIN = -1;
export const TO_DRAW = -2;

export interface Chain {
  seats: number;
  states: number;
  /** Where each state's links begin: one link for each kind of throw, or just one if idle. */
  offsets: Int32Array;
  links: Int32Array;
  chances: Float64Array;
  opening: number;
  stateOf(game: GooseState): number;
}

/** Long work that reports what it is doing, and lets its caller breathe or stop. */
export type Work<Result> = Generator<string, Result>;

const STATES_PER_REPORT = 1 << 17;

/** Upper bounds, known before anything is allocated. */
export function chainSize(table: TurnTable, seats: number): { links: number; bytes: number } {
  const states = table.pieceValues.length ** seats;
  const links = states * table.chances.length;
  return { links, bytes: links * 4 + states * (24 + seats * 8) };
}

/** Turns a line of pieces into one number, a digit for each piece, and back. */
class Codec {
  readonly pieces: Int32Array;
  readonly base: number;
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
    this.digits = new Int32Array(this.values.reduce((a, b) => Math.max(a, b)) + 1);
    this.values.forEach((value, digit) => (this.digits[value] = digit));
  }

  codeOf(pieces: Int32Array, mover: number): number {
    let code = 0;
    for (let seat = mover; seat < pieces.length; seat++) {
      code = code * this.base + this.digits[pieces[seat]!]!;
    }
    for (let seat = 0; seat < mover; seat++) code = code * this.base + this.digits[pieces[seat]!]!;
    return code;
  }

  /** Sets `pieces`, and gives the number of links that the state has. */
  load(code: number): number {
    for (let seat = this.pieces.length - 1; seat >= 0; seat--) {
      this.pieces[seat] = this.values[code % this.base]!;
      code = (code / this.base) | 0;
    }
    return this.table.isIdle(this.pieces, 0) ? 1 : this.table.chances.length;
  }

  /** The link of the loaded state for one kind of throw, with a code in place of a state. */
  follow(kind: number): number {
    const { pieces, scratch } = this;
    for (let seat = 0; seat < pieces.length; seat++) scratch[seat] = pieces[seat]!;
    const result = this.table.turn(scratch, 0, kind);
    if (result === WON) return TO_WIN;
    if (result === DRAWN) return TO_DRAW;
    return result === ROLLS_AGAIN ? this.codeOf(scratch, 0) * 2 + 1 : this.codeOf(scratch, 1) * 2;
  }

  /** Rises with the pieces' progress and, when that is level, as the turn passes held players. */
  rank(): number {
    const { pieces } = this;
    let progress = 0;
    for (const piece of pieces) progress += this.digits[piece]!;
    let held = 0;
    while (held < pieces.length && this.table.isHeld(pieces, held)) held++;
    return (progress + 1) * (pieces.length + 1) - held - 1;
  }
}

export function* buildChain(table: TurnTable, opening: GooseState): Work<Chain> {
  const seats = opening.pieces.length;
  const codec = new Codec(table, seats);
  const codeOf = ({ pieces, current }: GooseState): number =>
    codec.codeOf(
      Int32Array.from(pieces, (piece) => table.encode(piece)),
      current,
    );

  // Find the reachable codes. `numbers` first marks each with its rank, then holds its state.
  const numbers = new Int32Array(codec.base ** seats);
  const found = new Int32Array(numbers.length);
  const perRank = new Int32Array(codec.base * seats * (seats + 1) + seats + 3);
  let states = 0;
  let linkCount = 0;
  const find = (code: number): void => {
    numbers[code] = -1;
    found[states++] = code;
  };
  const explore = (code: number): void => {
    const kinds = codec.load(code);
    linkCount += kinds;
    perRank[(numbers[code] = codec.rank() + 1) + 1]!++;
    for (let kind = 0; kind < kinds; kind++) {
      const link = codec.follow(kind);
      if (link >= 0 && numbers[link >> 1] === 0) find(link >> 1);
    }
  };
  find(codeOf(opening));
  for (let next = 0; next < states; next++) {
    explore(found[next]!);
    if (next % STATES_PER_REPORT === 0) yield `Finding positions: ${grouped(states)}`;
  }

  // A counting sort by rank. Going in order of code keeps neighbours close in memory.
  for (let rank = 1; rank < perRank.length; rank++) perRank[rank]! += perRank[rank - 1]!;
  numbers.forEach((rank, code) => {
    if (rank > 0) found[(numbers[code] = perRank[rank]!++)] = code;
  });

  const offsets = new Int32Array(states + 1);
  const links = new Int32Array(linkCount);
  const connect = (state: number): void => {
    const kinds = codec.load(found[state]!);
    const first = offsets[state]!;
    for (let kind = 0; kind < kinds; kind++) {
      const link = codec.follow(kind);
      links[first + kind] = link < 0 ? link : numbers[link >> 1]! * 2 + (link & 1);
    }
    offsets[state + 1] = first + kinds;
  };
  for (let state = 0; state < states; state++) {
    connect(state);
    if (state % STATES_PER_REPORT === 0)
      yield `Linking positions: ${grouped(state)} of ${grouped(states)}`;
  }
  const stateOf = (game: GooseState): number => numbers[codeOf(game)]!;
  return {
    seats,
    states,
    offsets,
    links,
    chances: table.chances,
    opening: stateOf(opening),
    stateOf,
  };
}

/** Whether an ending can be reached from every state. */
export function alwaysEnds({ states, offsets, links }: Chain): boolean {
  const canEnd = new Uint8Array(states);
  let unknown = states;
  for (let before = Infinity; unknown > 0 && unknown < before;) {
    before = unknown;
    for (let state = states - 1; state >= 0; state--) {
      for (let at = offsets[state]!; !canEnd[state] && at < offsets[state + 1]!; at++) {
        if (links[at]! >= 0 && !canEnd[links[at]! >> 1]) continue;
        canEnd[state] = 1;
        unknown--;
      }
    }
  }
  return unknown === 0;
}
