/**
 * How the hard bot weighs a play: it finishes its turn in the best way, then averages over every
 * throw of the opponent who could hurt it, each answered with that opponent's best turn.
 */
import { everyThrow, type Roll, type Throw } from '../../engine/dice.js';
import { best, sum } from '../../lists.js';
import { fieldAfter, goalOf, handAfter, hasWon, legalPlays, type Play } from './plays.js';
import type { HorsesRules } from './rules.js';
import type { HorsesState } from './state.js';
import { FOOT, STABLE, type Field } from './track.js';

export const P = {
  stable: 5,
  perSpace: 0.15,
  near: 4,
  foot: 2,
  rung: 3.3,
  power: 2,
  own: 0.7,
  rival: 1,
  past: 1,
};
const VICTORY = 1000;

function turnsLeft(rules: HorsesRules, progress: number): number {
  const goal = goalOf(rules);
  if (progress >= goal) return 0;
  if (progress > FOOT) return (goal - progress) * P.rung;
  const fromFoot = (goal - FOOT) * P.rung + P.foot;
  if (progress === FOOT) return fromFoot;
  const onRing =
    fromFoot +
    P.near +
    Math.max(0, FOOT - progress - 6) * P.perSpace -
    (progress < 29 ? P.past : 0);
  return progress === STABLE ? onRing + P.stable : onRing;
}

function burden(rules: HorsesRules, horses: readonly number[]): number {
  let total = 0;
  for (const progress of horses) {
    const t = turnsLeft(rules, progress);
    total += t * t * (1 + ((P.power - 2) * t) / 30);
  }
  return total === 0 ? -VICTORY : Math.sqrt(total);
}

function lead(rules: HorsesRules, field: Field, player: number): number {
  let lead = 0;
  field.forEach((horses, seat) => {
    lead += burden(rules, horses) * (seat === player ? -1 : 1 / (field.length - 1));
  });
  return lead;
}

function endings(rules: HorsesRules, field: Field, player: number, hand: Roll): Field[] {
  const plays = hasWon(rules, field[player]!) ? [] : legalPlays(rules, field, player, hand);
  if (plays.length === 0) return [field];
  return plays.flatMap((play) =>
    endings(rules, fieldAfter(field, player, play), player, handAfter(hand, play)),
  );
}

function outlook(rules: HorsesRules, field: Field, player: number, throws: Throw[]): number {
  const now = lead(rules, field, player);
  if (hasWon(rules, field[player]!)) return now;
  const allWays = sum(throws.map(({ ways }) => ways));
  let expected = now;
  for (let mover = 0; mover < field.length; mover++) {
    if (!field[mover]!.some((p) => p <= FOOT)) continue;
    const weight = mover === player ? P.own : P.rival;
    for (const { roll, ways } of throws) {
      let top = -Infinity,
        reply = field;
      for (const play of legalPlays(rules, field, mover, roll)) {
        if (play.to > FOOT + 1) continue;
        const end = fieldAfter(field, mover, play);
        const v = lead(rules, end, mover);
        if (v > top) {
          top = v;
          reply = end;
        }
      }
      expected += (weight * (lead(rules, reply, player) - now) * ways) / allWays;
    }
  }
  return expected;
}

export function worthOfPlay(rules: HorsesRules, state: HorsesState, play: Play): number {
  const { field, current, hand } = state;
  const throws = everyThrow(rules.dice);
  const ends = endings(rules, fieldAfter(field, current, play), current, handAfter(hand, play));
  return Math.max(...ends.map((end) => outlook(rules, end, current, throws)));
}
