/** What the layout and the writers know of a font. Lengths are in thousandths of the type's size. */
import type { Point } from '../base/geometry.js';
import type { Picture } from '../present/pictures.js';

export const EM = 1000;

export interface Glyph extends Point {
  /** SVG path data, with y downwards from the baseline. */
  outline: string;
  /** An emoji has this in its place. */
  picture?: Picture;
}

export interface Face {
  has(char: string): boolean;
  /** The glyphs of text that runs one way, from the left. */
  shape(text: string, isRightToLeft: boolean): { glyphs: Glyph[]; width: number };
  /** For pdfkit, which takes the feature `rtla` to mean right to left. */
  embeddable?: object;
}

/** The faces of each weight, from the first choice to the last. */
export type Faces = Record<'regular' | 'bold', readonly Face[]>;
