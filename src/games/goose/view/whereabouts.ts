/** Where the players stand, and what lies ahead, in words. */
import { range } from '../../../lists.js';
import { counted } from '../../../text/words.js';
import { START, type GooseRules } from '../rules.js';
import { isHeld, isIn, type GooseState } from '../state.js';
import { instructionOf, openingThrows, placeOf } from '../wording.js';

export function standing(rules: GooseRules, state: GooseState, seat: number): string {
  const piece = state.pieces[seat]!;
  if (!isIn(piece)) return 'out';
  const place = `on ${piece.position === START ? 'Start' : piece.position}`;
  const delay = isHeld(rules, state, seat) ? ' held' : piece.waits ? ` waits ${piece.waits}` : '';
  return place + delay + (rules.stakes ? `, ${counted(piece.coins, 'coin')}` : '');
}

export function whereabouts(rules: GooseRules, state: GooseState, seat: number): string {
  const piece = state.pieces[seat]!;
  if (!isIn(piece)) return 'is out';
  const place = placeOf(rules, piece.position);
  const preposition = rules.spaces[piece.position] || piece.position === rules.finish ? 'at' : 'on';
  return [
    `is ${isHeld(rules, state, seat) ? 'held ' : ''}${preposition} ${place}`,
    piece.waits > 0 && `must miss ${counted(piece.waits, 'turn')}`,
    rules.stakes && `has ${counted(piece.coins, 'coin')}`,
  ]
    .filter(Boolean)
    .join(' and ');
}

/** Everything of note within one roll. */
export function whatLiesAhead(
  rules: GooseRules,
  names: readonly string[],
  state: GooseState,
  seat: number,
): string[] {
  const { dice, finish, opening } = rules;
  const { position, hasRolled } = state.pieces[seat]!;
  if (!isIn(state.pieces[seat]!)) return [];
  const reach = Math.min(dice.count * dice.sides, finish - position);
  const sights = range(reach, 1).flatMap((distance) => {
    const space = position + distance;
    const special = rules.spaces[space];
    const others = names.filter((_, other) => state.pieces[other]!.position === space);
    const notes = [
      special && instructionOf(rules, space, special),
      ...others.map((name) => `${name} is there.`),
    ].filter(Boolean);
    if (distance < dice.count || notes.length === 0) return [];
    return [`${distance} ahead is ${placeOf(rules, space)}. ${notes.join(' ')}`];
  });
  const mayOpen =
    position === START && opening.jumps.length > 0 && (opening.when === 'at-start' || !hasRolled);
  return [
    ...(mayOpen ? [`A roll of ${openingThrows(rules)} is an opening throw.`] : []),
    ...sights,
    `The finish is ${finish - position} ahead.`,
  ];
}
