/** The cross on one page. Names and arrows tell the colours apart in black and white. */
import type { Point } from '../../base/geometry.js';
import { range } from '../../base/lists.js';
import { HUES, INK, PARCHMENT, WHITE } from '../../drawing/palette.js';
import {
  around,
  arrow,
  band,
  centreOf,
  circle,
  inset,
  line,
  pictureIn,
  rectangle,
  type Box,
  type Page,
  type Shape,
} from '../../drawing/shapes.js';
import { headedSheet, type Press } from '../../drawing/sheet.js';
import type { Typesetter } from '../../drawing/typesetter.js';
import { say } from '../../language/say.js';
import type { BoardDrawing, PaperLook } from '../looks.js';
import { CORNER_COLOURS, GRID, squareOf, STABLE_SIDE, stableOf, type Square } from './cross.js';
import type { HorsesRules } from './rules.js';
import type { Horses } from './state.js';
import { cornerOf, CORNERS, FOOT, ringNumber, RUNGS, STABLE, START } from './track.js';

const pointOf = (board: Box, { row, column }: Square): Point => ({
  x: board.x + ((column + 0.5) * board.width) / GRID,
  y: board.y + ((row + 0.5) * board.height) / GRID,
});

function stableIn(board: Box, corner: number): Box {
  const pitch = board.width / GRID;
  const topLeft = around(pointOf(board, stableOf(corner)), pitch);
  return inset(
    { ...topLeft, width: STABLE_SIDE * pitch, height: STABLE_SIDE * pitch },
    0.2 * pitch,
  );
}

function stallOf(board: Box, corner: number, horse: number, horses: number): Point {
  const { x, y } = centreOf(band(stableIn(board, corner), 0.75, 0.95));
  return { x: x + ((horse - (horses - 1) / 2) * 1.2 * board.width) / GRID, y };
}

function quarter(type: Typesetter, board: Box, corner: number, horses: number): Shape[] {
  const pitch = board.width / GRID;
  const colour = CORNER_COLOURS[corner]!;
  const { ink, tint } = HUES[colour];
  const at = (progress: number): Point => pointOf(board, squareOf(corner, progress));
  const space = (progress: number, fill: string): Shape =>
    circle(at(progress), 0.44 * pitch, { fill, stroke: ink, lineWidth: 1.2 });

  const stable = stableIn(board, corner);
  return [
    rectangle(stable, { fill: tint, stroke: ink, lineWidth: 2 }, 0.4 * pitch),
    ...type.fit(say.horses.paper.stable({ colour }), band(stable, 0.04, 0.17), {
      bold: true,
      colour: ink,
    }),
    pictureIn(band(stable, 0.2, 0.7), 'horse', ink),
    ...range(horses).map((horse) =>
      circle(stallOf(board, corner, horse, horses), 0.44 * pitch, {
        fill: WHITE,
        stroke: ink,
        lineWidth: 1.2,
      }),
    ),
    ...range(FOOT / CORNERS - 2, START + 1).flatMap((progress) => [
      space(progress, tint),
      ...type.fit(
        String(ringNumber(corner, progress, CORNERS)),
        around(at(progress), 0.6 * pitch, 0.42 * pitch),
        { colour: ink },
      ),
    ]),
    space(START, ink),
    arrow(at(START), at(START + 1), 0.6 * pitch, WHITE),
    space(FOOT, WHITE),
    ...type.fit(say.horses.paper.foot(), around(at(FOOT), 0.7 * pitch, 0.42 * pitch), {
      bold: true,
      colour: ink,
    }),
    ...range(RUNGS, 1).flatMap((rung) => [
      rectangle(
        around(at(FOOT + rung), 0.9 * pitch),
        { fill: tint, stroke: ink, lineWidth: 1.2 },
        2,
      ),
      ...type.fit(String(rung), around(at(FOOT + rung), 0.7 * pitch), { bold: true, colour: ink }),
    ]),
  ];
}

const BORDER = 8;

function cross(type: Typesetter, frame: Box, rules: HorsesRules): Shape[] {
  const board = inset(frame, BORDER);
  const ring = range(FOOT + 1).map((step) => pointOf(board, squareOf(0, (step % FOOT) + START)));
  return [
    rectangle(frame, { fill: PARCHMENT, stroke: INK, lineWidth: 2 }),
    line(ring, { stroke: INK, lineWidth: 2.5 }),
    ...range(CORNERS).flatMap((corner) => quarter(type, board, corner, rules.horses)),
    pictureIn(around(centreOf(board), (0.9 * board.width) / GRID), 'trophy', INK),
  ];
}

export const boardPage = (press: Press, rules: HorsesRules): Page =>
  headedSheet(press, press.title, say.horses.paper.note(), (area) =>
    cross(press.type, around(centreOf(area), area.width), rules),
  );

export function boardDrawing(rules: HorsesRules): BoardDrawing {
  const size = { width: 540, height: 540 };
  const frame = inset({ x: 0, y: 0, ...size }, 1);
  const board = inset(frame, BORDER);
  return {
    size,
    // A horse is a little larger than its space, for fingers.
    pitch: (1.5 * board.width) / GRID,
    draw: (type) => cross(type, frame, rules),
    pointOf({ seat, piece, place }, seats) {
      const corner = cornerOf(seat, seats);
      return place === STABLE
        ? stallOf(board, corner, piece, rules.horses)
        : pointOf(board, squareOf(corner, place));
    },
  };
}

export const piecesOf: PaperLook<Horses>['piecesOf'] = ({ field }) =>
  field.flatMap((horses, seat) =>
    horses.map((place, piece) => ({ seat, piece, place, number: piece + 1 })),
  );

export const moveOf: PaperLook<Horses>['moveOf'] = ({ horse, to }) => ({ piece: horse, place: to });
