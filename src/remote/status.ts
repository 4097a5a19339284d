/** How things stand for a guest, in words. */
import type { Types } from '../engine/game.js';
import { say } from '../language/say.js';
import type { Visit } from './visit.js';

export const awayNotice = (away: readonly string[]): string | undefined =>
  away.length > 0 ? say.guest.away({ names: away }) : undefined;

/** Who this guest is in the game, as far as the host has said. */
export function roleWords<T extends Types>({ welcome, farewell }: Visit<T>): string {
  if (farewell === 'replaced' || farewell === 'removed') {
    return say.guest.farewell({ reason: farewell });
  }
  return welcome ? say.guest.role({ name: welcome.name ?? '', role: welcome.role }) : '';
}

/** What a guest who is not being asked is waiting for. */
export function waitingWords<T extends Types>({
  farewell,
  isLost,
  isInPlay,
  mirror,
  company,
  welcome,
}: Visit<T>): string {
  if (farewell) return say.guest.farewell({ reason: farewell });
  if (isLost) return say.guest.lost();
  if (!mirror.table || !isInPlay) return say.guest.lobby();
  const { match, names, awaitedName } = mirror.table;
  const { need } = match;
  if (need.kind === 'over') return say.guest.over();
  const name = names[need.player]!;
  if (need.kind === 'choice' && need.card) return say.guest.judged({ name });
  if (awaitedName === undefined || name === welcome?.name) return say.guest.turn({ name });
  return say.guest.waitingFor({ name, isAway: company.away.includes(name) });
}
