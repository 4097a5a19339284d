import { range } from '../../../base/lists.js';
import { PAWNS } from '../../../screen/art/figures.js';
import { MINIATURES } from '../../../screen/art/miniatures.js';
import type { Flight, Motion } from '../../../screen/motion.js';
import { LIVERIES } from '../../../screen/paint/palette.js';
import { chipOf, paintFigure, type PaintedPiece } from '../../../screen/paint/pieces.js';
import { between, centred, flipped, sizeOfArt, stamp } from '../../../screen/paint/sprites.js';
import { Surface, type Area } from '../../../screen/paint/surface.js';
import type { Focus } from '../../looks.js';
import { linksOf } from '../links.js';
import type { GooseRules } from '../rules.js';
import type { Goose } from '../state.js';
import { loneFigure, paintCrowd } from './crowd.js';
import { paintLadder, paintSnake } from './snakes-and-ladders.js';
import { artFor, bodyOf, paintFace, paintWay, type TileFace } from './tile.js';
import type { Tiling } from './tiling.js';

/** The painted track, with the pieces on it and in the air above it. */

export interface BoardView {
  rules: GooseRules;
  faces: readonly TileFace[];
  pieces: readonly (PaintedPiece & { position: number })[];
  focus: Focus<Goose>;
  motion: Motion;
}

function paintFootprint(
  surface: Surface,
  { pieces, motion }: BoardView,
  floor: Area,
  rows: number,
): void {
  const { paper: ink } = LIVERIES[pieces[motion.mover!]!.colour];
  const body = bodyOf(floor, rows);
  const size = { width: 2, height: 1 };
  if (rows > 4) surface.fill({ ...centred(body, size), ...size }, ink);
  else surface.write(floor.x + (floor.width >> 1), body.y + Number(rows > 3), '●', { ink });
}

function paintFlight(
  surface: Surface,
  { pieces, faces }: BoardView,
  tiling: Tiling,
  flight: Flight,
): void {
  const { seat, from, to, part, mount } = flight;
  const piece = pieces[seat]!;
  const { height } = tiling.tile;
  const way = between(tiling.areaOf(from), tiling.areaOf(to), part);
  const area = { ...tiling.tile, x: way.x, y: way.y };
  const lift = Number(part < 1 && height > 3);
  const steed = mount && (artFor(mount, height) ?? (height > 2 ? MINIATURES[mount] : undefined));
  const figure = loneFigure(area);
  if (steed) {
    const body = height > 3 ? bodyOf(area, height) : { ...area, height: 2.5 };
    const corner = centred(body, sizeOfArt(steed));
    const isWestward = tiling.areaOf(to).x < tiling.areaOf(from).x;
    const { ground } = faces.find(({ picture }) => picture === mount)!;
    surface.fill(
      { ...sizeOfArt(steed), ...corner, x: corner.x - 1, width: sizeOfArt(steed).width + 2 },
      ground,
    );
    stamp(surface, isWestward ? flipped(steed) : steed, corner);
    const saddle = isWestward ? corner.x + sizeOfArt(steed).width - 3 : corner.x;
    if (height >= 6) paintFigure(surface, PAWNS.at(-1)!, { x: saddle, y: body.y }, piece);
    else surface.print({ x: saddle, y: body.y }, [[chipOf(piece)]]);
  } else if (figure) {
    paintFigure(surface, figure.art, { ...figure.corner, y: figure.corner.y - lift }, piece);
  } else surface.print({ x: area.x + 1, y: area.y + Number(from !== to) }, [[chipOf(piece)]]);
}

export function paintBoard(view: BoardView, tiling: Tiling): Surface {
  const { rules, pieces, focus, motion } = view;
  const surface = new Surface(tiling.size);
  const rows = tiling.tile.height;
  const links = tiling.isWhole && tiling.hasWalls ? linksOf(rules) : [];
  const lit = motion.target ?? (focus.isAsked ? pieces[focus.player]!.position : undefined);
  const faceOf = (space: number): TileFace => {
    const face = view.faces[space]!;
    const linked = links.some(({ at }) => at === space) && { picture: undefined, name: '' };
    return { ...face, ...linked, ground: space === lit ? 'glow' : face.ground };
  };
  // Whoever is up comes first, and so is never the one that a crowd hides.
  const standing = range(pieces.length, focus.player)
    .map((seat) => seat % pieces.length)
    .filter((seat) => seat !== motion.flight?.seat)
    .map((seat) => pieces[seat]!);
  const crowdOn = (space: number): PaintedPiece[] =>
    standing.filter(({ position }) => position === space);

  for (const space of tiling.spaces) {
    const [face, floor] = [faceOf(space), tiling.floorOf(space)];
    surface.fill(floor, face.ground);
    const { x, y, width, height } = tiling.areaOf(space);
    // Where the track turns, two walls meet in this pixel.
    if (
      tiling.hasWalls &&
      floor.width === width &&
      floor.height === height &&
      x + width < tiling.size.width
    )
      surface.dot(x + width - 1, y + height - 0.5, 'table');
    const isBare =
      !face.picture && !face.target && (!face.name || rows > 3) && crowdOn(space).length === 0;
    const turns = tiling.wayOn(space).y !== 0 || tiling.wayOn(space - 1).y !== 0;
    if (isBare && motion.trail?.includes(space)) continue;
    if (isBare && (links.length === 0 || turns))
      paintWay(surface, floor, rows, tiling.wayOn(space));
  }
  links.forEach(({ at, to }, index) => {
    const [from, end] = [tiling.areaOf(at), tiling.areaOf(to)];
    if (to > at) paintLadder(surface, from, end);
    else paintSnake(surface, from, end, index);
  });
  for (const space of tiling.spaces) {
    const [face, floor, crowd] = [faceOf(space), tiling.floorOf(space), crowdOn(space)];
    const isTaken = crowd.length > 0;
    const head = paintFace(surface, face, floor, { tile: tiling.tile, isTaken });
    const hasPicture = artFor(face.picture, rows) !== undefined;
    if (isTaken) {
      paintCrowd(
        surface,
        { area: tiling.areaOf(space), floor, head, ground: face.ground, hasPicture },
        crowd,
      );
    } else if (
      motion.trail?.includes(space) &&
      !rules.spaces[space] &&
      !face.picture &&
      (!face.name || rows > 3)
    ) {
      paintFootprint(surface, view, floor, rows);
    }
  }
  if (motion.flight) paintFlight(surface, view, tiling, motion.flight);
  return surface;
}
