import { COLOURS, type Theme } from '../../../screen/theme.js';
import { marksFor } from '../../../screen/tokens.js';
import type { View } from '../../../screen/view.js';
import { counted } from '../../../text/words.js';
import { botDecision } from '../game.js';
import type { GooseRules } from '../rules.js';
import type { BuyOutChoice, GooseEvent, GooseState } from '../state.js';
import { openingThrows, placeOf } from '../wording.js';
import { drawBoard } from './board.js';
import { framesOf } from './frames.js';
import { narrate } from './narration.js';
import { SIGNS } from './space-labels.js';
import { spiralLayout, stretchLayout, wholeLayout } from './track-layout.js';
import { standing, whatLiesAhead, whereabouts } from './whereabouts.js';

export function gooseView(
  rules: GooseRules,
  names: readonly string[],
  theme: Theme,
): View<GooseState, BuyOutChoice, GooseEvent> {
  const { stakes } = rules;
  const tokens = marksFor(names).map((mark, seat) => ({
    mark,
    colour: COLOURS[seat % COLOURS.length]!,
  }));
  const price = stakes?.buyOutPrice ?? 0;
  const leftAfterBuyOut = ({ pieces, current }: GooseState): string =>
    counted(pieces[current]!.coins - price, 'coin');

  return {
    tokens,
    boardWidth: 78,
    isTalkative: rules.tellsProps || stakes !== undefined,
    pauseMilliseconds: rules.tellsProps || stakes ? 1500 : 900,
    legend:
      `${theme.glyphs.to} after a number shows where a jump leads. Where names do not fit, ` +
      `${SIGNS.repeat} repeats the move, ${SIGNS.wait} is a wait and ${SIGNS.trap} is a trap.`,
    board: (state, room, { player }) => {
      const layout =
        spiralLayout(rules.finish, room) ??
        stretchLayout(rules.finish, room, state.pieces[player]!.position);
      return layout && drawBoard(rules, state, tokens, { layout, player }, theme);
    },
    wholeBoard: (state, width) => {
      const layout = wholeLayout(rules.finish, width);
      return layout && drawBoard(rules, state, tokens, { layout, player: state.current }, theme);
    },
    frames: (before, events) => framesOf(rules, before, events),
    narrate: (events) => narrate(rules, names, events),
    standing: (state, seat) => standing(rules, state, seat),
    whereabouts: (state, seat) => whereabouts(rules, state, seat),
    whatLiesAhead: (state, seat) => whatLiesAhead(rules, names, state, seat),
    score: ({ pieces }, seat) => pieces[seat]!.position,
    pot: ({ pot }) => stakes && pot,
    winnings: ({ pieces }) => stakes && pieces.map(({ coins }) => coins - stakes.purse),
    question: ({ pieces, current }) => `buy out of ${placeOf(rules, pieces[current]!.position)}?`,
    describe: (choice, state) => {
      if (choice === 'buy-out') {
        return `Pay ${counted(price, 'coin')} and roll, keeping ${leftAfterBuyOut(state)}`;
      }
      return rules.heldMayRoll ? `Stay, and roll for ${openingThrows(rules)}` : 'Stay held';
    },
    hint: (state) => {
      const choice = botDecision(rules, state);
      const verdict = choice === 'buy-out' ? 'enough to go on with' : 'and little to spare';
      return { choice, reason: `paying would leave ${leftAfterBuyOut(state)}, ${verdict}` };
    },
  };
}
