/**
 * Pours probability into the first position, and plays it on, round by round.
 *
 * What the rounds book plus what they leave in play is always the whole answer, so the change that
 * they make may be repeated any number of times, or a fraction of a time. After every few rounds
 * the last few changes are mixed so as to leave the least in play (the Orthomin method). With one
 * change, that is the summing of a geometric tail. What is left, counted without its sign, bounds
 * the error of every share.
 */
import { clamp } from '../../../base/lists.js';
import type { Work } from '../../../base/work.js';
import type { Solution } from '../../analysis.js';
import { Ledger } from './ledger.js';
import type { Positions } from './positions.js';
import { negligible, solutionOf } from './precision.js';

const ROUNDS_PER_MIX = 5;
const MOST_KEPT = 4;
/** Earlier changes are kept only while all the layers fit in this. */
const ROOMY_BYTES = 200e6;

/** How many earlier changes are kept, and the memory that solving then takes. */
export function roomFor(
  positions: number,
  layersPerLedger: number,
): { kept: number; bytes: number } {
  const layerBytes = positions * Float64Array.BYTES_PER_ELEMENT;
  const kept = clamp(
    Math.floor((ROOMY_BYTES / layerBytes - 1) / layersPerLedger) - 2,
    0,
    MOST_KEPT,
  );
  return { kept, bytes: ((kept + 2) * layersPerLedger + 1) * layerBytes };
}

/** Turns `before` into the change from it to `account`, less what the earlier changes hold. */
function* newChange(before: Ledger, account: Ledger, earlier: readonly Change[]): Work<Change> {
  yield* account.mix([before], [-1], before);
  for (const { change, norm } of earlier) {
    yield* before.mix([change], [-(yield* before.dot(change)) / norm], before);
  }
  return { change: before, norm: yield* before.dot(before) };
}

interface Change {
  change: Ledger;
  norm: number;
}

/** Gives up, with undefined, after following `budget` links, or if rounding has shown. */
export function* solve(
  positions: Positions,
  from: readonly number[],
  longest: number,
  budget: number,
): Work<Solution | undefined> {
  let account = yield* Ledger.opening(positions, from);
  const { kept } = roomFor(positions.count, account.inPlay.length);
  const changes: Change[] = [];
  const forget = (but: number): void => {
    while (changes.length > but) changes.shift()!.change.discard();
  };

  try {
    for (
      let spent = 0;
      spent < budget;
      spent += ROUNDS_PER_MIX * from.length * positions.turnCost
    ) {
      const before = account;
      account = yield* before.copy();
      for (let round = 0; round < ROUNDS_PER_MIX; round++) yield* account.playRound();
      const latest = yield* newChange(before, account, changes);
      changes.push(latest);
      const times: number[] = [];
      for (const { change, norm } of changes) times.push(-(yield* account.dot(change)) / norm);
      const ledgers = changes.map(({ change }) => change);
      const [plain, mixed] = [yield* account.mix([], []), yield* account.mix(ledgers, times)];

      // Mixing can stall, and plain rounds cannot: then go on from those, with the changes forgotten.
      const isBetter = mixed < plain;
      if (isBetter) yield* account.mix(ledgers, times, account);
      forget(isBetter ? kept : 0);
      const [left, goal] = [isBetter ? mixed : plain, negligible(account.booked.at(-1)!, longest)];
      if (left < goal) return solutionOf(account.booked);
      positions.countdown.note(left, goal);
    }
    return undefined;
  } finally {
    forget(0);
    account.discard();
  }
}
