import type { Point, Size } from '../../base/geometry.js';
import type { Scene } from '../scene.js';
import type { Plight } from './pieces.js';
import type { Surface } from './surface.js';

export interface Standing extends Plight {
  /** As short as can be, and then in a word or two more. */
  place: string;
  placeInWords?: string;
  coins?: number;
}

/** A board that has been fitted to some room. */
export interface FittedBoard {
  size: Size;
  /** Of two ways to show a board, the one with more is better. */
  merit: number;
  paint(): Surface;
  /** Where a seat's piece is. */
  pointOf?(seat: number): Point;
}

export interface Outcome {
  /** From first to last. */
  ranking: readonly { seat: number; place: number }[];
  isDraw: boolean;
  /** Seconds since the celebration began, while it lasts. */
  celebration?: number;
}

/** A scene with all that the painted screen adds to it. */
export interface PaintedScene extends Scene {
  /** Nothing if there is no room. */
  boardIn(room: Size): FittedBoard | undefined;
  standings: readonly Standing[];
  /** The largest picture of a piece. */
  figure: string;
  diceCount: number;
  outcome?: Outcome;
}

/** Where the parts of a scene stand on a screen of some size. */
export interface Arrangement {
  board: FittedBoard;
  boardCorner: Point;
  pot?: Point;
  /** Paints all but the board. */
  paintRest(surface: Surface): void;
}
