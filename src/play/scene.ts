import type { Types } from '../engine/game.js';
import type { Focus, Screen } from '../games/looks.js';
import type { Scene } from '../cells/scene.js';
import type { Commentary } from './commentary.js';

/** What changes on a screen as a match goes on. */
export interface Moment<T extends Types> extends Pick<
  Scene,
  'dice' | 'log' | 'ending' | 'prompt' | 'warning' | 'notice' | 'motion'
> {
  state: T['state'];
  focus: Focus<T>;
  chances?: readonly string[];
  /** Seconds since the celebration began, while it lasts. */
  celebration?: number;
}

export function sceneOf<T extends Types>(
  { table, title }: Commentary<T>,
  screen: Screen<T>,
  moment: Moment<T>,
): Scene {
  const { state, focus, chances } = moment;
  const { game, rules } = table.setup;
  return {
    ...moment,
    title,
    board: (room) => screen.board(state, room, focus),
    boardWidth: screen.boardWidth,
    isTalkative: screen.isTalkative,
    seats: table.names.map((name, seat) => ({
      name,
      pawn: screen.pawns[seat]!,
      standing: screen.standing(state, seat),
      chance: chances?.[seat],
    })),
    up: focus.player,
    pot: game.snapshot(rules, state).pot,
  };
}
