/** Where a lone piece can go, and so whether a board can be played at all. */
import { listed } from '../../text/words.js';
import { routeOf, type Route } from './route.js';
import { isTrap, START, type GooseRules } from './rules.js';
import { throwsOf } from './throws.js';

export interface Reach {
  /** The routes of a piece's first roll. */
  first: readonly Route[];
  /** The routes from each space that a lone piece can come to rest on. */
  onward: ReadonlyMap<number, readonly Route[]>;
}

export function reachOf(
  rules: GooseRules,
  leavesTraps = rules.stakes?.buyOutPrice !== undefined,
): Reach {
  const rolls = throwsOf(rules).map(({ roll }) => roll);
  const routesFrom = (space: number): Route[] => {
    if (space === rules.finish) return [];
    const trapped = isTrap(rules, space);
    const mayRoll = !trapped || leavesTraps;
    return rolls.flatMap((roll) => [
      ...(mayRoll ? [routeOf(rules, space, roll, 'free')] : []),
      ...(trapped && rules.heldMayRoll ? [routeOf(rules, space, roll, 'held')] : []),
    ]);
  };

  const first = rolls.map((roll) => routeOf(rules, START, roll, 'fresh'));
  const onward = new Map<number, Route[]>();
  const spaces = new Set(first.map(({ end }) => end));
  for (const space of spaces) {
    onward.set(space, routesFrom(space));
    for (const { end } of onward.get(space)!) spaces.add(end);
  }
  return { first, onward };
}

/** Why a lone piece might never end its game, if so. */
export function boardFault(rules: GooseRules): string | undefined {
  const { onward } = reachOf(rules);
  const spaces = [...onward.keys()];
  const origins = new Map(spaces.map((space) => [space, new Set<number>()]));
  for (const [from, routes] of onward) for (const { end } of routes) origins.get(end)!.add(from);

  const holds = (space: number): boolean => isTrap(rules, space) && !rules.heldMayRoll;
  const canEnd = new Set(spaces.filter((space) => space === rules.finish || holds(space)));
  for (const space of canEnd) for (const from of origins.get(space)!) canEnd.add(from);

  if (!onward.has(rules.finish)) {
    const farthest = Math.max(...spaces);
    return `No piece can ever reach the finish, ${rules.finish}: none gets beyond space ${farthest}.`;
  }
  const deadEnds = spaces.filter((space) => !canEnd.has(space)).sort((a, b) => a - b);
  if (deadEnds.length === 0) return undefined;
  return `A piece that comes to space ${listed(deadEnds.slice(0, 8), 'or')} can never reach the finish.`;
}
