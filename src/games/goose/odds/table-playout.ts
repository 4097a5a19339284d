import type { Playout } from '../../../engine/playout.js';
import { DRAW, UNFINISHED } from '../../../engine/tally.js';
import type { Goose } from '../state.js';
import { IDLED, MOVED, ROLLS_AGAIN, SPACE_SHIFT, STAYED_TO_ROLL_AGAIN, WON } from './codes.js';
import type { TurnTable } from './turn-table.js';

/** Playouts on the turn table. `landings` counts, for each space, the moves that end there. */
export function tablePlayout(
  table: TurnTable,
  seats: number,
  landings: Float64Array,
): Playout<Goose> {
  // One entry for each way the dice can fall, so that one random number makes a whole throw.
  const kinds = Uint16Array.from(
    table.ways.flatMap((ways, kind) => Array<number>(ways).fill(kind)),
  );
  const pieces = new Int32Array(seats);

  let nextMover = 0;
  const { hasQuestions, chanceRight } = table;

  return {
    turns: 0,
    rolls: 0,
    questions: 0,
    begin(from) {
      for (let seat = 0; seat < seats; seat++) pieces[seat] = table.encode(from.pieces[seat]!);
      nextMover = from.current;
      this.turns = this.rolls = this.questions = 0;
    },
    playTo(lastTurn, random) {
      let mover = nextMover;
      let [turn, idle, outcome] = [this.turns, 0, UNFINISHED];
      while (turn < lastTurn) {
        turn++;
        let kind = kinds[(random() * kinds.length) | 0]!;
        if (hasQuestions && table.asks(pieces, mover, kind)) {
          this.questions++;
          if (random() >= chanceRight) kind += table.ways.length;
        }
        const result = table.turn(pieces, mover, kind);
        if (result >= MOVED) landings[pieces[mover]! >> SPACE_SHIFT]!++;
        else if (result === IDLED) idle++;
        if (result >= WON) {
          outcome = result === WON ? mover : DRAW;
          break;
        }
        if (result !== ROLLS_AGAIN && result !== STAYED_TO_ROLL_AGAIN && ++mover === seats) {
          mover = 0;
        }
      }
      nextMover = mover;
      this.rolls += turn - this.turns - idle;
      this.turns = turn;
      return outcome;
    },
  };
}
