/** A player's piece, as a figure or, where there is no room for one, as a chip. */
import type { Point } from '../../base/geometry.js';
import type { Pawn } from '../../present/pawns.js';
import { BARS, type Plight } from '../../present/standing.js';
import { LIVERIES } from './palette.js';
import { rowsOf, sizeOfArt, stamp } from './sprites.js';
import type { Span, Surface } from './surface.js';

export interface PaintedPiece extends Omit<Pawn, 'picture'>, Plight {}

export function chipOf({ mark, colour, isHeld }: PaintedPiece): Span {
  const side = isHeld ? BARS : ' ';
  return { ...LIVERIES[colour], text: (side + mark + side).slice(0, 3) };
}

export function paintFigure(
  surface: Surface,
  art: string,
  corner: Point,
  { mark, colour, isHeld }: PaintedPiece,
): void {
  const livery = LIVERIES[colour];
  stamp(surface, art, corner, { colour: livery.paper });
  const row = rowsOf(art).findIndex((pixels) => pixels.includes('@'));
  const x = corner.x + rowsOf(art)[row]!.indexOf('@');
  const y = Math.ceil(corner.y + row / 2);
  const { width, height } = sizeOfArt(art);
  if (isHeld && width < 5) surface.print({ x: corner.x, y }, [[chipOf({ mark, colour, isHeld })]]);
  else {
    for (let bar = 0; isHeld && bar < width; bar += 2) {
      surface.fill({ x: corner.x + bar, y: corner.y, width: 1, height }, 'd');
    }
    surface.write(x, y, mark, livery);
  }
}
