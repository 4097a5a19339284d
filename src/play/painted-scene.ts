import type { Types } from '../engine/game.js';
import type { Painting } from '../games/looks.js';
import type { PaintedScene } from '../cells/painted/scene.js';
import type { Scene } from '../cells/scene.js';
import type { Commentary } from './commentary.js';
import type { Moment } from './scene.js';

export function paintedSceneOf<T extends Types>(
  commentary: Commentary<T>,
  painting: Painting<T>,
  scene: Scene,
  { state, focus, motion = {}, ending, celebration }: Moment<T>,
): PaintedScene {
  const { match, setup } = commentary.table;
  const hasOutcome = ending && match.status !== 'unfinished';
  return {
    ...scene,
    boardIn: (room) => painting.boardIn(room, state, focus, motion),
    standings: scene.seats.map((_, seat) => painting.standing(state, seat, motion)),
    figure: painting.figure,
    diceCount: setup.rules.dice.count,
    outcome: hasOutcome
      ? { ranking: commentary.ranking, isDraw: match.status === 'draw', celebration }
      : undefined,
  };
}
