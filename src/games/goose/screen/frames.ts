import type { Frame } from '../../looks.js';
import type { GooseRules } from '../rules.js';
import type { Goose, GooseEvent, GooseState } from '../state.js';

const MILLISECONDS = { step: 70, landing: 350, wholeWalk: 2000 };

function walk(from: number, to: number): number[] {
  const way = Math.sign(to - from);
  return Array.from({ length: Math.abs(to - from) }, (_, step) => from + way * (step + 1));
}

/** The piece steps along each rolled leg, and rests a moment wherever a space sends it on. */
export function framesOf(
  rules: GooseRules,
  before: GooseState,
  events: readonly GooseEvent[],
): Frame<Goose>[] {
  const moves = events.filter((event) => event.type === 'move');
  const paths = moves.map((move) => {
    if (move.cause !== 'roll' && move.cause !== 'goose') return [move.to];
    const turn = move.bounced ? rules.finish : move.to;
    return [...walk(move.from, turn), ...walk(turn, move.to)];
  });
  // However long the move, the table is not kept waiting.
  const haste = Math.min(1, MILLISECONDS.wholeWalk / (paths.flat().length * MILLISECONDS.step));
  const mover = before.pieces[before.current]!;
  return paths.flatMap((path, leg) =>
    path.map((position, step) => {
      const lands = step === path.length - 1 && leg < paths.length - 1;
      return {
        state: { ...before, pieces: before.pieces.with(before.current, { ...mover, position }) },
        milliseconds: haste * (lands ? MILLISECONDS.landing : MILLISECONDS.step),
      };
    }),
  );
}
