import { say } from '../../../language/say.js';
import type { Acting } from '../../looks.js';
import { CORNER_COLOURS } from '../cross.js';
import type { HorsesRules } from '../rules.js';
import type { Horses } from '../state.js';
import { cornerOf } from '../track.js';
import { briefPlaces } from '../words/whereabouts.js';
import { framesOf } from './frames.js';

export const actingFor = (_: HorsesRules, names: readonly string[]): Acting<Horses> => ({
  pawns: names.map((_, seat) => {
    const colour = CORNER_COLOURS[cornerOf(seat, names.length)]!;
    return { colour, mark: say.horses.screen.mark({ colour }) };
  }),
  pauseMilliseconds: 350,
  frames: framesOf,
  standing: ({ field }, seat) => ({
    place: briefPlaces(field, seat),
    summary: briefPlaces(field, seat),
  }),
});
