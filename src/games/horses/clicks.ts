import { best } from '../../base/lists.js';
import type { Clickable } from '../../cells/hotspots.js';
import type { Way } from '../../engine/game.js';
import { keyOf } from './plays.js';
import type { Horses, HorsesState } from './state.js';

/**
 * Any play's target makes that play, and a horse moves by as many dice as it can. The targets of
 * the highlighted way come last, and pick that. With none highlighted, nobody is being asked.
 */
export function clickablesIn(
  { field, current, plays }: HorsesState,
  way?: Way<Horses>,
): Clickable[] {
  if (!way) return [];
  const targets = plays.map((play) => ({
    piece: play.horse,
    place: play.to,
    target: { input: keyOf(play) },
  }));
  const horses = field[current]!.flatMap((place, piece) => {
    const own = plays.filter(({ from }) => from === place);
    return own.length > 0
      ? { piece, place, target: { input: keyOf(best(own, ({ use }) => use.length)) } }
      : [];
  });
  return [
    ...targets,
    ...way.map(({ horse, to }) => ({ piece: horse, place: to, target: { key: 'enter' } })),
    ...horses,
  ];
}
