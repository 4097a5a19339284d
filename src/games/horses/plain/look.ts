import { say } from '../../../language/say.js';
import type { Theme } from '../../../cells/theme.js';
import type { Screen } from '../../looks.js';
import { CORNER_COLOURS, GRID } from '../cross.js';
import type { HorsesRules } from '../rules.js';
import type { Horses } from '../state.js';
import { cornerOf } from '../track.js';
import { briefPlaces } from '../words/whereabouts.js';
import { drawBoard } from './board.js';

export function screenFor(_: HorsesRules, names: readonly string[], theme: Theme): Screen<Horses> {
  const pawns = names.map((_, seat) => {
    const colour = CORNER_COLOURS[cornerOf(seat, names.length)]!;
    return { colour, mark: say.horses.screen.mark({ colour }) };
  });
  return {
    pawns,
    boardWidth: 45,
    isTalkative: false,
    pauseMilliseconds: 350,
    legend: say.horses.screen.legend(),
    board: (state, room, { choice }) => drawBoard({ names, pawns, theme }, state, room, choice),
    wholeBoard: (state, width) =>
      drawBoard({ names, pawns, theme }, state, { width, height: GRID }),

    standing: ({ field }, seat) => briefPlaces(field, seat),
  };
}
