/** How the normal bot weighs one play: capture, climb, enter, keep out of range. */
import type { Play } from './plays.js';
import type { HorsesState } from './state.js';
import { FOOT, isOnRing, seenBy, STABLE, type Field } from './track.js';

/** Beyond this many spaces, few throws hit. */
const RANGE = 9;

const MERIT = { capture: 100, climb: 90, enter: 60, foot: 50, danger: 0.5 };

/** Whether an opponent stands close enough behind this place on the ring to hit it. */
export function isInRange(field: Field, player: number, progress: number): boolean {
  if (!isOnRing(progress)) return false;
  return field.some((horses, rival) => {
    if (rival === player) return false;
    const target = seenBy(rival, player, progress, field.length);
    return horses.some((from) => from !== STABLE && from < target && target - from <= RANGE);
  });
}

export function meritOf({ field, current }: HorsesState, play: Play): number {
  const { from, to, use, captures } = play;
  // A horse that has come further has more to lose.
  const atRisk = (progress: number): number =>
    isInRange(field, current, progress) ? (progress + RANGE) * MERIT.danger : 0;

  let merit = (to - from) / use.length + atRisk(from) - atRisk(to);
  if (captures) merit += MERIT.capture + field[captures.player]![captures.horse]!;
  if (to > FOOT) merit += MERIT.climb + to - FOOT;
  if (to === FOOT) merit += MERIT.foot;
  if (from === STABLE) merit += MERIT.enter;
  return merit;
}
