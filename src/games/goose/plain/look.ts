import type { Theme } from '../../../cells/theme.js';
import { say } from '../../../language/say.js';
import type { Cast, PlainBoard } from '../../looks.js';
import type { GooseRules } from '../rules.js';
import type { Goose } from '../state.js';
import { drawBoard } from './board.js';
import { fittedLayout, stretchLayout, wholeLayout } from './track-layout.js';

export { heatMap } from './heat-map.js';

export const boardFor = (rules: GooseRules, { pawns }: Cast, theme: Theme): PlainBoard<Goose> => ({
  boardWidth: 78,
  isTalkative: rules.tellsProps || rules.stakes !== undefined,
  legend: say.goose.screen.legend({ arrow: theme.glyphs.to }),
  board: (state, room, { player }) => {
    const layout =
      fittedLayout(rules, room) ?? stretchLayout(rules, room, state.pieces[player]!.position);
    return layout && drawBoard(rules, state, pawns, { layout, player }, theme);
  },
  wholeBoard: (state, width) => {
    const layout = wholeLayout(rules, width);
    return layout && drawBoard(rules, state, pawns, { layout, player: state.current }, theme);
  },
});
