import type { Playout } from '../../../engine/playout.js';
import { DRAW, UNFINISHED } from '../../../engine/tally.js';
import type { Goose } from '../state.js';
import { DRAWN, ROLLS_AGAIN, SPACE_SHIFT, STAYED, WON } from './codes.js';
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

  return {
    turns: 0,
    begin(from) {
      for (let seat = 0; seat < seats; seat++) pieces[seat] = table.encode(from.pieces[seat]!);
      nextMover = from.current;
      this.turns = 0;
    },
    playTo(lastTurn, random) {
      let mover = nextMover;
      for (let turn = this.turns + 1; turn <= lastTurn; turn++) {
        const result = table.turn(pieces, mover, kinds[(random() * kinds.length) | 0]!);
        if (result !== STAYED) landings[pieces[mover]! >> SPACE_SHIFT]!++;
        if (result === WON || result === DRAWN) {
          this.turns = turn;
          return result === WON ? mover : DRAW;
        }
        if (result !== ROLLS_AGAIN && ++mover === seats) mover = 0;
      }
      nextMover = mover;
      this.turns = lastTurn;
      return UNFINISHED;
    },
  };
}
