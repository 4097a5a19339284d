import { sum } from '../../../base/lists.js';
import type { Solution } from '../../analysis.js';

/** The error that no exact figure exceeds: of a share, and of the turns as a part of them. */
export const PROMISED = 1e-7;

/** How little must be left in play, if no position expects more than `longest` turns. */
export function negligible(turnsSoFar: number, longest: number): number {
  const turns = Math.max(1, turnsSoFar);
  return Math.min(PROMISED / 10 / turns, (PROMISED * turns) / longest);
}

/** From each seat's wins, then the draws, rolls, questions and turns. Undefined if rounding shows. */
export function solutionOf(booked: readonly number[]): Solution | undefined {
  const [expectedRolls, expectedQuestions, expectedTurns] = booked.slice(-3) as [
    number,
    number,
    number,
  ];
  if (!(Math.abs(sum(booked.slice(0, -3)) - 1) < PROMISED)) return undefined;
  const shares = booked.slice(0, -3).map((share) => Math.max(0, share));
  const whole = sum(shares);
  const wins = shares.map((share) => share / whole);
  return { draw: wins.pop()!, wins, expectedRolls, expectedQuestions, expectedTurns };
}
