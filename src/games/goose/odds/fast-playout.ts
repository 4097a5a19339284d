import type { Playout } from '../../../engine/playout.js';
import type { Random } from '../../../engine/random.js';
import { DRAW, UNFINISHED } from '../../../engine/tally.js';
import type { Goose, GooseState } from '../state.js';
import {
  IDLE_TURNS,
  IDLED,
  MOVED,
  MOVER,
  ROLLS_AGAIN,
  SPACE_SHIFT,
  STAYED_TO_ROLL_AGAIN,
  TURNS_LEFT,
  WON,
} from './codes.js';
import type { FastTurn } from './fast-turn.js';
import { simpleTurnsFor, type SimpleTurns } from './simple-turns.js';

const MOST_TURNS_AT_ONCE = 2 ** 30;

/** Simulates games: simple turns in WebAssembly, and the others with FastTurn. */
export class FastPlayout implements Playout<Goose> {
  turns = 0;
  rolls = 0;
  questions = 0;
  /** For each space, the moves that have ended there. */
  readonly landings: Float64Array;

  private readonly simpleTurns: SimpleTurns;
  private seededBy?: Random;

  constructor(
    private readonly fastTurn: FastTurn,
    seats: number,
  ) {
    this.simpleTurns = simpleTurnsFor(fastTurn, seats);
    this.landings = this.simpleTurns.landings;
  }

  begin(from: GooseState): void {
    const { pieces, registers } = this.simpleTurns;
    for (let seat = 0; seat < pieces.length; seat++) {
      pieces[seat] = this.fastTurn.encode(from.pieces[seat]!);
    }
    registers[MOVER] = from.current;
    this.turns = this.rolls = this.questions = 0;
  }

  playTo(lastTurn: number, random: Random): number {
    const { registers, pieces, run } = this.simpleTurns;
    // The WebAssembly has its own random number generator, seeded from each new stream.
    if (random !== this.seededBy) registers.set([random() * 2 ** 32, random() * 2 ** 32]);
    this.seededBy = random;
    const allowed = (registers[TURNS_LEFT] = Math.min(lastTurn - this.turns, MOST_TURNS_AT_ONCE));
    registers[IDLE_TURNS] = 0;
    let outcome = UNFINISHED;
    for (let kind; outcome === UNFINISHED && (kind = run()) >= 0;) {
      const mover = registers[MOVER]!;
      const result = this.wholeTurn(mover, kind, random);
      if (result === IDLED) registers[IDLE_TURNS]++;
      if (result >= WON) outcome = result === WON ? mover : DRAW;
      else if (result !== ROLLS_AGAIN && result !== STAYED_TO_ROLL_AGAIN) {
        registers[MOVER] = mover + 1 < pieces.length ? mover + 1 : 0;
      }
    }
    const played = allowed - registers[TURNS_LEFT];
    this.turns += played;
    this.rolls += played - registers[IDLE_TURNS];
    return outcome;
  }

  private wholeTurn(mover: number, kind: number, random: Random): number {
    const { fastTurn, landings } = this;
    const { pieces } = this.simpleTurns;
    if (fastTurn.hasQuestions && fastTurn.asks(pieces, mover, kind)) {
      this.questions++;
      if (random() >= fastTurn.chanceRight) kind += fastTurn.ways.length;
    }
    const result = fastTurn.turn(pieces, mover, kind);
    if (result >= MOVED) landings[pieces[mover]! >> SPACE_SHIFT]!++;
    return result;
  }
}
