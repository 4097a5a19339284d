import type { PictureStore } from '../../../present/pictures.js';
import type { Cast, Painting } from '../../looks.js';
import type { HorsesRules } from '../rules.js';
import type { Horses } from '../state.js';
import { Cross, crossSize, SQUARES } from './board.js';

export const paintingFor = (
  _: HorsesRules,
  { names }: Cast,
  pictures: PictureStore,
): Painting<Horses> => ({
  boardIn(room, state, focus, motion) {
    const square = SQUARES.find(
      (each) => crossSize(each).width <= room.width && crossSize(each).height <= room.height,
    );
    if (!square) return undefined;
    return {
      size: crossSize(square),
      merit: square.width,
      paint: () => new Cross({ names, state, focus, motion, pictures }, square).paint(),
    };
  },
});
