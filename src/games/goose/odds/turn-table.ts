/**
 * A turn without coins, on plain integers, for the solver and the simulator.
 * Every move in it is looked up from routeOf; tests hold the rest to the engine's turn.
 */
import { range, sum } from '../../../base/lists.js';
import type { Roll } from '../../../engine/dice.js';
import { routeOf, waitAfter, type Footing } from '../route.js';
import { isTrap, START, type GooseRules } from '../rules.js';
import type { Piece } from '../state.js';
import { rollsByTotal, throwsOf } from '../throws.js';
import {
  DRAWN,
  FRESH,
  MOVED,
  NO_MOVE,
  ROLLS_AGAIN,
  SPACE_SHIFT,
  STAYED,
  WAITS,
  WON,
} from './codes.js';

export class TurnTable {
  /** The number of ways that each kind of throw can fall. */
  readonly ways: readonly number[];
  readonly chances: Float64Array;
  /** Every value that a piece can take during play, from the least advanced to the most. */
  readonly pieceValues: readonly number[];

  private readonly moves: Int32Array;
  private readonly traps: Uint8Array;
  private readonly finish: number;
  private readonly kinds: number;
  private readonly swaps: boolean;
  private readonly retreats: boolean;
  private readonly heldMayRoll: boolean;
  private readonly firstRollDiffers: boolean;

  private static readonly made = new WeakMap<GooseRules, TurnTable>();

  static of(rules: GooseRules): TurnTable {
    if (!this.made.has(rules)) this.made.set(rules, new TurnTable(rules));
    return this.made.get(rules)!;
  }

  constructor(rules: GooseRules) {
    const throws = throwsOf(rules);
    const spaces = range(rules.finish + 1);
    this.ways = throws.map(({ ways }) => ways);
    const allWays = sum(this.ways);
    this.chances = Float64Array.from(this.ways, (ways) => ways / allWays);
    this.traps = Uint8Array.from(spaces, (space) => Number(isTrap(rules, space)));
    this.finish = rules.finish;
    this.kinds = throws.length;
    this.swaps = rules.collision === 'swap';
    this.retreats = rules.collision === 'retreat';
    this.heldMayRoll = rules.heldMayRoll;
    this.firstRollDiffers = rules.opening.when === 'first-roll' && rules.opening.jumps.length > 0;

    const moveOf = (space: number, roll: Roll, footing: Footing): number => {
      const route = routeOf(rules, space, roll, footing);
      if (route.legs.length === 0 || (footing === 'held' && !rules.heldMayRoll)) return NO_MOVE;
      const piece = (route.end << SPACE_SHIFT) | waitAfter(rules, route);
      return (piece << 1) | Number(route.rollAgain);
    };
    const fromStart = (footing: Footing): number[] =>
      throws.map(({ roll }) => moveOf(START, roll, footing));
    const totals = throws.map(({ roll }) => sum(roll));
    const rolls = rollsByTotal(throws);

    // Rows: each space when free, then any trap when held, then the first roll.
    this.moves = new Int32Array((spaces.length + 2) * this.kinds);
    const byTotal = new Int32Array(Math.max(...totals) + 1);
    for (const space of spaces) {
      for (const [total, roll] of rolls) byTotal[total] = moveOf(space, roll, 'free');
      totals.forEach((total, kind) => (this.moves[space * this.kinds + kind] = byTotal[total]!));
    }
    this.moves.set(fromStart('free'));
    this.moves.set([...fromStart('held'), ...fromStart('fresh')], spaces.length * this.kinds);
    this.pieceValues = this.reachableValues();
  }

  encode({ position, waits, hasRolled }: Piece): number {
    return (position << SPACE_SHIFT) | waits | (this.firstRollDiffers && !hasRolled ? FRESH : 0);
  }

  isHeld(pieces: Int32Array, seat: number): boolean {
    const space = pieces[seat]! >> SPACE_SHIFT;
    return this.traps[space] === 1 && otherOn(pieces, space, seat) < 0;
  }

  /** Whether the turn goes the same way whatever is thrown. */
  isIdle(pieces: Int32Array, seat: number): boolean {
    return (pieces[seat]! & WAITS) > 0 || (!this.heldMayRoll && this.isHeld(pieces, seat));
  }

  /** Plays one turn in place, and says what it came to. */
  turn(pieces: Int32Array, mover: number, kind: number): number {
    const piece = pieces[mover]!;
    if (piece & WAITS) {
      pieces[mover] = piece - 1;
      return STAYED;
    }
    const move = this.moves[this.rowOf(piece, this.isHeld(pieces, mover)) + kind]!;
    const origin = piece & ~FRESH;
    pieces[mover] = origin;
    if (move === NO_MOVE) return STAYED;

    const space = move >> (SPACE_SHIFT + 1);
    const ontoTrap = this.traps[space] === 1;
    if (this.swaps) {
      const other = space === START ? -1 : otherOn(pieces, space, mover);
      if (other >= 0) pieces[other] = origin;
    } else if (this.retreats && !ontoTrap && otherOn(pieces, space, mover) >= 0) return STAYED;

    pieces[mover] = move >> 1;
    if (space === this.finish) return WON;
    if (ontoTrap && !this.heldMayRoll && this.allHeld(pieces)) return DRAWN;
    return move & 1 ? ROLLS_AGAIN : MOVED;
  }

  private rowOf(piece: number, held: boolean): number {
    if (piece & FRESH) return (this.finish + 2) * this.kinds;
    return (held ? this.finish + 1 : piece >> SPACE_SHIFT) * this.kinds;
  }

  private allHeld(pieces: Int32Array): boolean {
    for (let seat = 0; seat < pieces.length; seat++) if (!this.isHeld(pieces, seat)) return false;
    return true;
  }

  private reachableValues(): number[] {
    const values = new Set([this.firstRollDiffers ? FRESH : START, START]);
    const rowsSeen = new Set<number>();
    const movesSeen = new Uint8Array((this.finish + 1) << (SPACE_SHIFT + 1));
    for (const piece of values) {
      if (piece & WAITS) {
        values.add(piece - 1);
        continue;
      }
      for (const row of [this.rowOf(piece, false), this.rowOf(piece, true)]) {
        if (rowsSeen.has(row)) continue;
        rowsSeen.add(row);
        for (const move of this.moves.subarray(row, row + this.kinds)) {
          if (move === NO_MOVE || movesSeen[move]) continue;
          movesSeen[move] = 1;
          if (move >> (SPACE_SHIFT + 1) !== this.finish) values.add(move >> 1);
        }
      }
    }
    // A missed turn is progress too, so on one space the longest wait comes first.
    return [...values].sort((a, b) => (a ^ (FRESH | WAITS)) - (b ^ (FRESH | WAITS)));
  }
}

function otherOn(pieces: Int32Array, space: number, seat: number): number {
  for (let other = 0; other < pieces.length; other++) {
    if (pieces[other]! >> SPACE_SHIFT === space && other !== seat) return other;
  }
  return -1;
}
