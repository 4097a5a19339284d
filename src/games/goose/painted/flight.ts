/** A piece between two tiles, on its own or riding what carries it. */
import { PAWNS } from '../../../cells/art/figures.js';
import { HUE_TILES } from '../../../cells/painted/palette.js';
import { chipOf, paintFigure, type PaintedPiece } from '../../../cells/painted/pieces.js';
import { between, centred, flipped, sizeOfArt, stamp } from '../../../cells/painted/sprites.js';
import type { Surface } from '../../../cells/painted/surface.js';
import type { Flight } from '../../../present/motion.js';
import type { PictureStore } from '../../../present/pictures.js';
import { loneFigure } from './crowd.js';
import { artFor, bodyOf } from './tile.js';
import type { Tiling } from './tiling.js';

export function paintFlight(
  surface: Surface,
  tiling: Tiling,
  piece: PaintedPiece,
  flight: Flight,
  pictures: PictureStore,
): void {
  const { from, to, part, mount } = flight;
  const [start, end] = [tiling.areaOf(from), tiling.areaOf(to)];
  const area = { ...tiling.tile, ...between(start, end, part) };
  const { height } = area;
  const steed = mount && artFor(pictures(mount), height);
  const figure = loneFigure(area);
  if (steed) {
    const size = sizeOfArt(steed);
    const body = height > 3 ? bodyOf(area, height) : { ...area, height: size.height };
    const { x, y } = centred(body, size);
    const isWestward = end.x < start.x;
    surface.fill({ x: x - 1, y, width: size.width + 2, height: size.height }, HUE_TILES.sky);
    stamp(surface, isWestward ? flipped(steed) : steed, { x, y });
    const saddle = { x: isWestward ? x + size.width - 3 : x, y: body.y };
    if (size.height > 3) paintFigure(surface, PAWNS.at(-1)!, saddle, piece);
    else surface.print(saddle, [[chipOf(piece)]]);
  } else if (figure) {
    const lift = Number(part < 1 && height > 3);
    paintFigure(surface, figure.art, { ...figure.corner, y: figure.corner.y - lift }, piece);
  } else surface.print({ x: area.x + 2, y: area.y + Number(from !== to) }, [[chipOf(piece)]]);
}
