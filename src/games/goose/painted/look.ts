import { centred } from '../../../cells/painted/sprites.js';
import type { PictureStore } from '../../../present/pictures.js';
import type { Cast, Painting } from '../../looks.js';
import { squareColumns } from '../grid.js';
import { plightOf } from '../motion/look.js';
import type { GooseRules } from '../rules.js';
import type { Goose } from '../state.js';
import { Board } from './board.js';
import { facesOf } from './tile.js';
import { tilingFor } from './tiling.js';

export function paintingFor(
  rules: GooseRules,
  { pawns }: Cast,
  pictures: PictureStore,
): Painting<Goose> {
  const faces = facesOf(rules, pictures);
  return {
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
          return new Board({ faces, pieces, focus, motion, pictures }, tiling).paint();
        },
        pointOf: (seat) =>
          centred(tiling.areaOf(state.pieces[seat]!.position), { width: 2, height: 0 }),
      };
    },
  };
}
