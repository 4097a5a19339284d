import { say } from '../../../language/say.js';
import { COLOURS, type Theme } from '../../../cells/theme.js';
import { marksFor } from '../../../present/pawns.js';
import type { Screen } from '../../looks.js';
import { START, type GooseRules } from '../rules.js';
import { isHeld, isIn, type Goose, type GooseState } from '../state.js';
import { drawBoard } from './board.js';
import { fittedLayout, stretchLayout, wholeLayout } from './track-layout.js';

export { heatMap } from './heat-map.js';

function standing(rules: GooseRules, state: GooseState, seat: number): string {
  const piece = state.pieces[seat]!;
  if (!isIn(piece)) return say.goose.screen.out();
  return say.goose.screen.standing({
    ...piece,
    place: piece.position === START ? say.goose.start() : piece.position,
    isHeld: isHeld(rules, state, seat),
    hasCoins: rules.stakes !== undefined,
  });
}

export function screenFor(
  rules: GooseRules,
  names: readonly string[],
  theme: Theme,
): Screen<Goose> {
  const { stakes } = rules;
  const pawns = marksFor(names).map((mark, seat) => ({
    mark,
    colour: COLOURS[seat % COLOURS.length]!,
  }));
  return {
    pawns,
    boardWidth: 78,
    isTalkative: rules.tellsProps || stakes !== undefined,
    pauseMilliseconds: rules.tellsProps || stakes ? 1500 : 900,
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

    standing: (state, seat) => standing(rules, state, seat),
  };
}
