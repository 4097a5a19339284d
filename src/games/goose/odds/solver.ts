/**
 * Solves a chain by pouring probability into its first state and pushing it on, state by state.
 * One sweep carries it through any number of forward moves; only what went backwards is left for
 * the next. What is still in play bounds the error of every share.
 */
import { sum } from '../../../lists.js';
import { TO_DRAW, TO_WIN, type Chain, type Work } from './chain.js';

export interface Solution {
  /** In order of play from the given state. */
  wins: number[];
  draw: number;
  expectedTurns: number;
}

/** Well inside the 1e-7 that is promised. */
const TOLERANCE = 1e-8;

/** `mass` has an entry for each state and each seat that may be its mover. */
function sweep({ seats, states, offsets, links, chances }: Chain, mass: Float64Array): Solution {
  const wins = new Float64Array(seats);
  const here = new Float64Array(seats);
  let draw = 0;
  let turns = 0;
  for (let state = 0; state < states; state++) {
    let total = 0;
    for (let seat = 0; seat < seats; seat++) {
      total += here[seat] = mass[state * seats + seat]!;
      mass[state * seats + seat] = 0;
    }
    if (total === 0) continue;
    turns += total;

    const first = offsets[state]!;
    const kinds = offsets[state + 1]! - first;
    for (let kind = 0; kind < kinds; kind++) {
      const link = links[first + kind]!;
      const chance = kinds === 1 ? 1 : chances[kind]!;
      const next = (link >> 1) * seats;
      if (link === TO_DRAW) draw += total * chance;
      else if (link === TO_WIN) {
        for (let seat = 0; seat < seats; seat++) wins[seat]! += here[seat]! * chance;
      } else if (link & 1) {
        for (let seat = 0; seat < seats; seat++) mass[next + seat]! += here[seat]! * chance;
      } else {
        mass[next]! += here[seats - 1]! * chance;
        for (let seat = 1; seat < seats; seat++) mass[next + seat]! += here[seat - 1]! * chance;
      }
    }
  }
  return { wins: [...wins], draw, expectedTurns: turns };
}

function stillInPlay(mass: Float64Array): number {
  let total = 0;
  for (let at = 0; at < mass.length; at++) total += mass[at]!;
  return total;
}

/** Gives up, with undefined, after following `budget` links. The chain must always end. */
export function* solve(chain: Chain, from: number, budget: number): Work<Solution | undefined> {
  const mass = new Float64Array(chain.states * chain.seats);
  mass[from * chain.seats] = 1;
  const total: Solution = { wins: Array<number>(chain.seats).fill(0), draw: 0, expectedTurns: 0 };
  const add = ({ wins, draw, expectedTurns }: Solution, times: number): void => {
    wins.forEach((share, seat) => (total.wins[seat]! += share * times));
    total.draw += draw * times;
    total.expectedTurns += expectedTurns * times;
  };

  // Even a sweep of a tiny chain has a cost.
  for (let spent = 0; spent < budget; spent += chain.links.length + 200) {
    const swept = sweep(chain, mass);
    add(swept, 1);
    const left = stillInPlay(mass);
    if (left === 0) return total;

    // By now every sweep ends a like part of what is left, so the rest is a geometric series.
    const sweepsToCome = left / (sum(swept.wins) + swept.draw);
    if (left < TOLERANCE && swept.expectedTurns * sweepsToCome < 10 * TOLERANCE) {
      add(swept, sweepsToCome);
      return total;
    }
    yield `Solving: ${left.toExponential(0)} of the probability is still in play`;
  }
  return undefined;
}
