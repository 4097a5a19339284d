/** The ways to play the dice that a person is offered. */
import { groupBy } from '../../base/lists.js';
import type { Roll } from '../../engine/dice.js';
import type { Way } from '../../engine/game.js';
import { fieldAfter, handAfter, hasWon, legalPlays } from './plays.js';
import type { HorsesRules } from './rules.js';
import type { Horses, HorsesState } from './state.js';
import type { Field } from './track.js';

export const fieldAfterWay = ({ field, current }: HorsesState, way: Way<Horses>): Field =>
  way.reduce((before, play) => fieldAfter(before, current, play), field);

function everyWay(rules: HorsesRules, field: Field, player: number, hand: Roll): Way<Horses>[] {
  const plays = hasWon(rules, field[player]!) ? [] : legalPlays(rules, field, player, hand);
  if (plays.length === 0) return [[]];
  return plays.flatMap((play) =>
    everyWay(rules, fieldAfter(field, player, play), player, handAfter(hand, play)).map((rest) => [
      play,
      ...rest,
    ]),
  );
}

/** Of the ways that end alike, the one with fewest plays. One player's horses are all alike. */
export function waysToPlay(rules: HorsesRules, state: HorsesState): Way<Horses>[] {
  const { field, current, hand } = state;
  const ways = everyWay(rules, field, current, hand).sort((a, b) => a.length - b.length);
  const endOf = (way: Way<Horses>): string => {
    const end = fieldAfterWay(state, way);
    return hasWon(rules, end[current]!) ? 'won' : end.map((horses) => horses.toSorted()).join();
  };
  return groupBy(ways, endOf).map(([shortest]) => shortest!);
}
