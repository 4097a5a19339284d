/** Where a roll takes one piece, before any other player is considered. */
import { sum } from '../../base/lists.js';
import { rollKey, type Roll } from '../../engine/dice.js';
import { START, type GooseRules, type OpeningJump } from './rules.js';

export interface Leg {
  cause: 'roll' | 'goose' | 'jump' | 'opening';
  from: number;
  to: number;
  /** The leg reached the finish and came back. */
  bounced?: true;
}

export interface Route {
  /** Empty if the piece does not move at all. */
  legs: readonly Leg[];
  end: number;
  /** The last roll or hop would have passed the finish, and was not played. */
  overshot: boolean;
  rollAgain: boolean;
}

/** A held piece moves only by an opening throw. A fresh one has yet to roll. */
export type Footing = 'fresh' | 'free' | 'held';

const indexes = new WeakMap<readonly OpeningJump[], Map<string, OpeningJump>>();

/** By an index, since four large dice allow thousands of opening throws. */
export function openingJump(
  { opening: { jumps } }: GooseRules,
  roll: Roll,
): OpeningJump | undefined {
  if (jumps.length === 0) return undefined;
  if (!indexes.has(jumps)) {
    indexes.set(jumps, new Map(jumps.map((jump) => [rollKey(jump.roll), jump])));
  }
  return indexes.get(jumps)!.get(rollKey(roll));
}

function legOf(rules: GooseRules, cause: Leg['cause'], from: number, by: number): Leg | undefined {
  const { finish, overshoot } = rules;
  const aim = from + by;
  if (aim <= finish) return { cause, from, to: Math.max(START, aim) };
  if (overshoot === 'stay') return undefined;
  if (overshoot === 'win') return { cause, from, to: finish };
  return { cause, from, to: Math.max(START, 2 * finish - aim), bounced: true };
}

export function routeOf(rules: GooseRules, from: number, roll: Roll, footing: Footing): Route {
  const mayOpen = footing !== 'free' || (from === START && rules.opening.when === 'at-start');
  const opening = mayOpen ? openingJump(rules, roll) : undefined;
  const legs: Leg[] = opening ? [{ cause: 'opening', from, to: opening.to }] : [];
  const route = { legs, end: opening?.to ?? from, overshot: false, rollAgain: false };
  if (opening || footing === 'held') return route;

  // This ends on any board: a piece turns at most once, and going back it stops at Start.
  let stride = sum(roll);
  do {
    const leg = legOf(rules, legs.length === 0 ? 'roll' : 'goose', route.end, stride);
    if (!leg) return { ...route, overshot: true };
    legs.push(leg);
    route.end = leg.to;
    if (leg.bounced) stride = -stride;
  } while (rules.spaces[route.end]?.action.repeats);

  const { leadsTo, rollsAgain = false } = rules.spaces[route.end]?.action ?? {};
  if (leadsTo !== undefined) legs.push({ cause: 'jump', from: route.end, to: leadsTo });
  return { legs, end: leadsTo ?? route.end, overshot: false, rollAgain: rollsAgain };
}

/** The turns that a piece must miss once it has travelled the route. */
export const waitAfter = (rules: GooseRules, { legs, end }: Route): number =>
  legs.length > 0 ? (rules.spaces[end]?.action.waits ?? 0) : 0;
