import { range, sum } from '../../../lists.js';
import type { Theme } from '../../../screen/theme.js';
import type { Frame, View } from '../../../screen/view.js';
import { listed } from '../../../text/words.js';
import { hardPlay } from '../look-ahead.js';
import { CORNER_COLOURS, GRID } from '../cross.js';
import { fieldAfter, type Play } from '../plays.js';
import type { HorsesRules } from '../rules.js';
import type { HorsesEvent, HorsesState } from '../state.js';
import { afterSteps, cornerOf } from '../track.js';
import { drawBoard } from './board.js';
import { narrate, outcomeOf, reasonFor } from './narration.js';
import { standing, STANDING_KEY, whatLiesAhead, whereabouts } from './whereabouts.js';

const STEP_MILLISECONDS = 30;

function framesOf(before: HorsesState, events: readonly HorsesEvent[]): Frame<HorsesState>[] {
  let { field } = before;
  return events.flatMap((move) => {
    if (move.type !== 'move') return [];
    const onTheWay = range(Math.max(0, move.steps - 1), 1).map((step) =>
      fieldAfter(field, move.player, {
        ...move,
        to: afterSteps(move.from, step),
        captures: undefined,
      }),
    );
    field = fieldAfter(field, move.player, move);
    return [...onTheWay, field].map((shown) => ({
      state: { ...before, field: shown },
      milliseconds: STEP_MILLISECONDS,
    }));
  });
}

export function horsesView(
  rules: HorsesRules,
  names: readonly string[],
  theme: Theme,
): View<HorsesState, Play, HorsesEvent> {
  const tokens = names.map((_, seat) => {
    const colour = CORNER_COLOURS[cornerOf(seat, names.length)]!;
    return { colour, mark: colour[0]!.toUpperCase() };
  });
  return {
    tokens,
    boardWidth: 45,
    isTalkative: false,
    pauseMilliseconds: 350,
    legend: `A horse shows its colour's letter and its number. ${STANDING_KEY}`,
    board: (state, room, { choice }) => drawBoard({ names, tokens, theme }, state, room, choice),
    wholeBoard: (state, width) =>
      drawBoard({ names, tokens, theme }, state, { width, height: GRID }),
    frames: framesOf,
    narrate: (events) => narrate(names, events),
    standing: ({ field }, seat) => standing(field[seat]!),
    whereabouts: ({ field }, seat) => whereabouts(field[seat]!),
    whatLiesAhead: ({ field }, seat) => whatLiesAhead(names, field, seat),
    score: ({ field }, seat) => sum(field[seat]!),
    question: ({ hand }) => `play your ${listed(hand)}.`,
    describe: (play, { current }) =>
      `horse ${play.horse + 1}: ${play.use.join('+')} ${theme.glyphs.leadsTo} ${outcomeOf(names, current, play)}`,
    hint: (state) => {
      const choice = hardPlay(rules, state);
      return { choice, reason: reasonFor(state, choice) };
    },
  };
}
