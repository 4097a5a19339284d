/**
 * Solves a chain by pouring probability into its first state and pushing it on, state by state.
 * One sweep carries it through any number of forward moves; only what went backwards is left.
 *
 * What a sweep books plus what it leaves in play is always the whole answer, so the change that it
 * makes may be repeated any number of times, or a fraction of a time. Each round mixes its last
 * few changes so as to leave the least in play (the Orthomin method). What is left, counted
 * without its sign, bounds the error of every share.
 */
import { range, sum } from '../../../base/lists.js';
import type { Work } from '../../../base/work.js';
import { say } from '../../../language/say.js';
import type { Solution } from '../../analysis.js';
import { TO_DRAW, TO_WIN, type Chain } from './chain.js';

const PROMISED = 1e-7;
const TOLERANCE = PROMISED / 10;
const SWEEPS_PER_ROUND = 4;
const CHANGES_KEPT = 4;
/** The entries of a ledger's bookings that are not shares. */
const COUNTS = 3;

/** An account of the game's probability, or a change to one. */
class Ledger {
  /** For each state, an entry for each seat that may be its mover. */
  readonly inPlay: Float64Array;
  /** Each seat's wins, then the draws, the rolls, the questions and the turns. */
  readonly booked: Float64Array;

  constructor({ size, seats }: Chain) {
    this.inPlay = new Float64Array(size * seats);
    this.booked = new Float64Array(seats + 1 + COUNTS);
  }

  copy(other: Ledger): void {
    this.inPlay.set(other.inPlay);
    this.booked.set(other.booked);
  }

  add(other: Ledger, times: number): void {
    addTo(this.inPlay, other.inPlay, times);
    addTo(this.booked, other.booked, times);
  }

  dot({ inPlay: other }: Ledger): number {
    const { inPlay } = this;
    let total = 0;
    for (let at = 0; at < inPlay.length; at++) total += inPlay[at]! * other[at]!;
    return total;
  }

  get left(): number {
    const { inPlay } = this;
    let total = 0;
    for (let at = 0; at < inPlay.length; at++) total += Math.abs(inPlay[at]!);
    return total;
  }
}

function addTo(target: Float64Array, source: Float64Array, times: number): void {
  for (let at = 0; at < target.length; at++) target[at]! += source[at]! * times;
}

export const bytesToSolve = (states: number, seats: number): number =>
  (CHANGES_KEPT + 2) * states * seats * Float64Array.BYTES_PER_ELEMENT;

function sweep(
  { seats, order, offsets, links, chances, asking }: Chain,
  { inPlay, booked }: Ledger,
): void {
  const here = new Float64Array(seats);
  let draw = 0;
  let turns = 0;
  let rolls = 0;
  let questions = 0;
  for (let place = 0; place < order.length; place++) {
    const entry = order[place]! * seats;
    let total = 0;
    for (let seat = 0; seat < seats; seat++) {
      total += here[seat] = inPlay[entry + seat]!;
      inPlay[entry + seat] = 0;
    }
    turns += total;

    const first = offsets[place]!;
    const kinds = offsets[place + 1]! - first;
    if (kinds > 1) rolls += total;
    if (asking) questions += total * asking[place]!;
    for (let kind = 0; kind < kinds; kind++) {
      const link = links[first + kind]!;
      const chance = kinds === 1 ? 1 : chances[kind]!;
      const next = (link >> 1) * seats;
      if (link === TO_DRAW) draw += total * chance;
      else if (link === TO_WIN) {
        for (let seat = 0; seat < seats; seat++) booked[seat]! += here[seat]! * chance;
      } else if (link & 1) {
        for (let seat = 0; seat < seats; seat++) inPlay[next + seat]! += here[seat]! * chance;
      } else {
        inPlay[next]! += here[seats - 1]! * chance;
        for (let seat = 1; seat < seats; seat++) inPlay[next + seat]! += here[seat - 1]! * chance;
      }
    }
  }
  booked[seats]! += draw;
  booked[seats + 1]! += rolls;
  booked[seats + 2]! += questions;
  booked[seats + 3]! += turns;
}

function solutionOf({ booked }: Ledger): Solution {
  const shares = Array.from(booked.subarray(0, -COUNTS), (share) => Math.max(0, share));
  const wins = shares.map((share) => share / sum(shares));
  return {
    draw: wins.pop()!,
    wins,
    expectedRolls: booked.at(-3)!,
    expectedQuestions: booked.at(-2)!,
    expectedTurns: booked.at(-1)!,
  };
}

/** A chain with a bound on the turns to be expected from any of its states: see longest.ts. */
export type BoundedChain = Chain & { longest: number };

/** Gives up, with undefined, after following `budget` links, or if rounding has shown. */
export function* solve(
  chain: BoundedChain,
  from: number,
  budget: number,
): Work<Solution | undefined> {
  const [account, swept] = [new Ledger(chain), new Ledger(chain)];
  account.inPlay[from * chain.seats] = 1;
  const changes = range(CHANGES_KEPT).map(() => ({ change: new Ledger(chain), norm: 0 }));

  // Even a sweep of a tiny chain has a cost.
  for (let spent = 0; spent < budget; spent += SWEEPS_PER_ROUND * (chain.links.length + 200)) {
    swept.copy(account);
    for (let count = 0; count < SWEEPS_PER_ROUND; count++) sweep(chain, swept);
    const { left } = swept;
    const turns = Math.max(1, swept.booked.at(-1)!);
    if (left * turns < TOLERANCE && left * chain.longest < PROMISED * turns) {
      const isWhole = Math.abs(sum([...swept.booked.subarray(0, -COUNTS)]) - 1) < PROMISED;
      return isWhole ? solutionOf(swept) : undefined;
    }
    yield () => say.progress.solving({ left: left.toExponential(0) });

    const { change } = changes.shift()!;
    change.copy(swept);
    change.add(account, -1);
    for (const { change: earlier, norm } of changes) {
      if (norm > 0) change.add(earlier, -change.dot(earlier) / norm);
    }
    const norm = change.dot(change);
    changes.push({ change, norm });
    account.add(change, -account.dot(change) / norm);
    if (account.left < left) continue;

    // Mixing can stall, and plain sweeps cannot: go on from those, with the changes forgotten.
    account.copy(swept);
    for (const each of changes) each.norm = 0;
  }
  return undefined;
}
