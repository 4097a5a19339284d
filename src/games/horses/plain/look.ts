import type { Theme } from '../../../cells/theme.js';
import { say } from '../../../language/say.js';
import type { Cast, PlainBoard } from '../../looks.js';
import { GRID } from '../cross.js';
import type { HorsesRules } from '../rules.js';
import type { Horses } from '../state.js';
import { drawBoard } from './board.js';

export const boardFor = (_: HorsesRules, cast: Cast, theme: Theme): PlainBoard<Horses> => ({
  boardWidth: 45,
  isTalkative: false,
  legend: say.horses.screen.legend(),
  board: (state, room, { way }) => drawBoard({ ...cast, theme }, state, room, way),
  wholeBoard: (state, width) => drawBoard({ ...cast, theme }, state, { width, height: GRID }),
});
