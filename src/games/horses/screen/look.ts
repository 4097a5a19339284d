import { range } from '../../../base/lists.js';
import { say } from '../../../language/say.js';
import type { Theme } from '../../../screen/theme.js';
import type { Frame, Screen } from '../../looks.js';
import { CORNER_COLOURS, GRID } from '../cross.js';
import { fieldAfter } from '../plays.js';
import type { HorsesRules } from '../rules.js';
import type { Horses, HorsesEvent, HorsesState } from '../state.js';
import { afterSteps, CENTRE, cornerOf, FOOT, STABLE } from '../track.js';
import { drawBoard } from './board.js';

const STEP_MILLISECONDS = 30;

function framesOf(before: HorsesState, events: readonly HorsesEvent[]): Frame<Horses>[] {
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

function briefPlace(progress: number): string {
  if (progress === STABLE) return '-';
  if (progress === CENTRE) return 'H';
  return progress > FOOT ? `r${progress - FOOT}` : String(progress);
}

export function screenFor(_: HorsesRules, names: readonly string[], theme: Theme): Screen<Horses> {
  const tokens = names.map((_, seat) => {
    const colour = CORNER_COLOURS[cornerOf(seat, names.length)]!;
    return { colour, mark: colour[0]!.toUpperCase() };
  });
  return {
    tokens,
    boardWidth: 45,
    isTalkative: false,
    pauseMilliseconds: 350,
    legend: say.horses.screen.legend(),
    board: (state, room, { choice }) => drawBoard({ names, tokens, theme }, state, room, choice),
    wholeBoard: (state, width) =>
      drawBoard({ names, tokens, theme }, state, { width, height: GRID }),
    frames: framesOf,
    standing: ({ field }, seat) =>
      field[seat]!.map((progress) => briefPlace(progress).padStart(2)).join(' '),
  };
}
