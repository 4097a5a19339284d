import { say } from '../../../language/say.js';
import { PAWNS } from '../../../cells/art/figures.js';
import type { Motion } from '../../../present/motion.js';
import type { Plight } from '../../../cells/painted/pieces.js';
import { centred } from '../../../cells/painted/sprites.js';
import type { Pawn } from '../../../present/pawns.js';
import type { Painting } from '../../looks.js';
import { squareColumns } from '../grid.js';
import { START, type GooseRules } from '../rules.js';
import { isHeld, isIn, OUT, type Goose, type GooseState } from '../state.js';
import { Board } from './board.js';
import { framesOf } from '../motion/frames.js';
import { facesOf } from './tile.js';
import { tilingFor } from './tiling.js';

/** A piece that is only passing a trap is not held by it, and frees nobody there. */
function plightOf(rules: GooseRules, state: GooseState, seat: number, motion: Motion): Plight {
  const { mover, isPassing } = motion;
  const pieces = state.pieces.map((piece, each) =>
    isPassing && each === mover ? { ...piece, position: OUT } : piece,
  );
  return { waits: pieces[seat]!.waits, isHeld: isHeld(rules, { ...state, pieces }, seat) };
}

export function paintingFor(
  rules: GooseRules,
  _: readonly string[],
  pawns: readonly Pawn[],
): Painting<Goose> {
  const faces = facesOf(rules);
  return {
    figure: PAWNS[0]!,
    frames: (before, events) => framesOf(rules, before, events),
    boardIn(room, state, focus, motion) {
      const followed = state.pieces[motion.flight?.seat ?? focus.player]!;
      const tiling = tilingFor(rules, room, followed.position);
      if (!tiling) return undefined;
      const { tile, isWhole, grid } = tiling;
      const isAskew = rules.layout === 'rows' && grid.columns !== squareColumns(rules);
      return {
        size: isWhole
          ? tiling.size
          : { ...tiling.size, height: room.height - (room.height % tile.height) },
        merit: isWhole ? (isAskew ? 1 : tile.width * tile.height) : 0,
        paint() {
          const pieces = state.pieces.map(({ position }, seat) => ({
            position,
            ...pawns[seat]!,
            ...plightOf(rules, state, seat, motion),
          }));
          return new Board({ faces, pieces, focus, motion }, tiling).paint();
        },
        pointOf: (seat) =>
          centred(tiling.areaOf(state.pieces[seat]!.position), { width: 2, height: 0 }),
      };
    },
    standing(state, seat, motion) {
      const piece = state.pieces[seat]!;
      const coins = rules.stakes && piece.coins;
      if (!isIn(piece)) return { place: say.goose.screen.out(), coins };
      const place = piece.position === START ? say.goose.start() : String(piece.position);
      const plight = plightOf(rules, state, seat, motion);
      const placeInWords = say.goose.screen.standing({
        place,
        isHeld: plight.isHeld === true,
        waits: piece.waits,
        hasCoins: false,
        coins: 0,
      });
      return { place, placeInWords, coins, ...plight };
    },
  };
}
