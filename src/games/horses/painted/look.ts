import { HORSES } from '../../../cells/art/figures.js';
import type { Painting } from '../../looks.js';
import type { HorsesRules } from '../rules.js';
import type { Horses } from '../state.js';
import { briefPlaces } from '../words/whereabouts.js';
import { Cross, crossSize, SQUARES } from './board.js';
import { framesOf } from '../motion/frames.js';

export const paintingFor = (_: HorsesRules, names: readonly string[]): Painting<Horses> => ({
  figure: HORSES[0]!,
  frames: framesOf,
  boardIn(room, { field }, focus, motion) {
    const square = SQUARES.find(
      (each) => crossSize(each).width <= room.width && crossSize(each).height <= room.height,
    );
    return (
      square && {
        size: crossSize(square),
        merit: square.width,
        paint: () => new Cross({ names, field, focus, motion }, square).paint(),
      }
    );
  },
  standing: ({ field }, seat) => ({ place: briefPlaces(field, seat) }),
});
