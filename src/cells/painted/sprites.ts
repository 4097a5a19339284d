/** Paints the pixel pictures of ../art. */
import type { Point, Size } from '../../base/geometry.js';
import { memoised } from '../../base/memoised.js';
import { DIGITS } from '../art/figures.js';
import type { Ink } from './palette.js';
import type { Area, Surface } from './surface.js';

export const rowsOf = memoised((art: string) => art.trim().split(/\s+/));

export const sizeOfArt = (art: string, scale = 1): Size => ({
  width: rowsOf(art)[0]!.length * scale,
  height: (rowsOf(art).length * scale) / 2,
});

interface Stamping {
  scale?: number;
  /** For the pixels marked `x` and `@`. */
  colour?: Ink;
  /** A rim that sets it off from what lies behind. */
  halo?: Ink;
}

export function stamp(
  surface: Surface,
  art: string,
  { x, y }: Point,
  { scale = 1, colour = 'k', halo }: Stamping = {},
): void {
  const eachPixel = (paint: (area: Area, letter: string) => void): void =>
    rowsOf(art).forEach((row, down) => {
      for (let across = 0; across < row.length; across++) {
        if (row[across] === '.') continue;
        const left = x + across * scale;
        paint(
          { x: left, y: y + (down * scale) / 2, width: scale, height: scale / 2 },
          row[across]!,
        );
      }
    });
  if (halo) {
    eachPixel((area) => {
      surface.fill({ ...area, x: area.x - 1, width: area.width + 2 }, halo);
      surface.fill({ ...area, y: area.y - 0.5, height: area.height + 1 }, halo);
    });
  }
  eachPixel((area, letter) => surface.fill(area, 'x@'.includes(letter) ? colour : (letter as Ink)));
}

/** The corner that puts a thing of this size in the middle of the area. */
export const centred = (area: Area, { width, height }: Size): Point => ({
  x: area.x + Math.floor((area.width - width) / 2),
  y: area.y + Math.floor(area.height - height) / 2,
});

export function stampCentred(surface: Surface, art: string, area: Area, how: Stamping = {}): void {
  stamp(surface, art, centred(area, sizeOfArt(art, how.scale)), how);
}

export const numeral = (number: number): string =>
  rowsOf(DIGITS)
    .map((row) => [...String(number)].map((digit) => row.substr(3 * Number(digit), 3)).join('.'))
    .join('\n');

/** A filled area with its corners off. */
export function card(surface: Surface, { x, y, width, height }: Area, ink: Ink): void {
  surface.fill({ x: x + 1, y, width: width - 2, height }, ink);
  surface.fill({ x, y: y + 0.5, width, height: height - 1 }, ink);
}

/** The point that is this part of the way along. */
export const between = (from: Point, to: Point, part: number): Point => ({
  x: Math.round(from.x + (to.x - from.x) * part),
  y: Math.round(from.y + (to.y - from.y) * part),
});

export const flipped = memoised((art: string) =>
  rowsOf(art)
    .map((row) => [...row].reverse().join(''))
    .join('\n'),
);
