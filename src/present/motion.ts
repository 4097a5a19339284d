/** What a moment of animation shows beside the state. Places are a game's own numbers. */
import type { Roll } from '../engine/dice.js';
import type { HueName, Picture } from './pictures.js';

/** A piece that has left its place. */
export interface Flight {
  seat: number;
  /** Which of the seat's pieces, if it has several. */
  piece?: number;
  from: number;
  to: number;
  /** How far along it is, from 0 to 1. */
  part: number;
  /** What carries it. */
  mount?: Picture;
}

/** A large picture of what is happening. */
export interface Spotlight {
  picture: Picture | 'turnBack' | 'tick' | 'cross' | 'swap';
  hue?: HueName;
  /** A few characters that need no reading, such as "zz". */
  sign?: string;
}

/** Each end is a seat, or else the pot. */
export interface Payment {
  from?: number;
  to?: number;
  coins: number;
}

export interface Motion {
  /** Whose move it is. */
  mover?: number;
  /** The mover's piece is only passing, so its place does nothing to it. */
  isPassing?: boolean;
  flight?: Flight;
  /** The places that the mover's piece has touched. */
  trail?: readonly number[];
  /** Where a piece is about to go. */
  target?: number;
  /** The hops so far. */
  count?: number;
  /** The dice that are being counted out, if not all of them. */
  use?: Roll;
  /** The dice that still matter, if not all of them. */
  hand?: Roll;
  /** Goes up with each turn of the dice in the air. */
  tumble?: number;
  spotlight?: Spotlight;
  payments?: { all: readonly Payment[]; part: number };
}
