/** The cross on one page. Names and arrows tell the colours apart in black and white. */
import type { Point } from '../../base/geometry.js';
import { range } from '../../base/lists.js';
import { say } from '../../language/say.js';
import { HUES, INK, PARCHMENT, WHITE } from '../../print/palette.js';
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
} from '../../print/shapes.js';
import { headedSheet, type Press } from '../../print/sheet.js';
import { CORNER_COLOURS, GRID, squareOf, STABLE_SIDE, stableOf, type Square } from './cross.js';
import type { HorsesRules } from './rules.js';
import { CORNERS, FOOT, ringNumber, RUNGS, START } from './track.js';

const pointOf = (board: Box, { row, column }: Square): Point => ({
  x: board.x + ((column + 0.5) * board.width) / GRID,
  y: board.y + ((row + 0.5) * board.height) / GRID,
});

function quarter({ type }: Press, board: Box, corner: number, horses: number): Shape[] {
  const pitch = board.width / GRID;
  const colour = CORNER_COLOURS[corner]!;
  const { ink, tint } = HUES[colour];
  const at = (progress: number): Point => pointOf(board, squareOf(corner, progress));
  const space = (progress: number, fill: string): Shape =>
    circle(at(progress), 0.44 * pitch, { fill, stroke: ink, lineWidth: 1.2 });

  const topLeft = around(pointOf(board, stableOf(corner)), pitch);
  const stable = inset(
    { ...topLeft, width: STABLE_SIDE * pitch, height: STABLE_SIDE * pitch },
    0.2 * pitch,
  );
  const stalls = centreOf(band(stable, 0.75, 0.95));
  return [
    rectangle(stable, { fill: tint, stroke: ink, lineWidth: 2 }, 0.4 * pitch),
    ...type.fit(say.horses.paper.stable({ colour }), band(stable, 0.04, 0.17), {
      bold: true,
      colour: ink,
    }),
    pictureIn(band(stable, 0.2, 0.7), 'horse', ink),
    ...range(horses).map((horse) =>
      circle({ ...stalls, x: stalls.x + (horse - (horses - 1) / 2) * 1.2 * pitch }, 0.44 * pitch, {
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

export function boardPage(press: Press, rules: HorsesRules): Page {
  return headedSheet(press, press.title, say.horses.paper.note(), (area) => {
    const frame = around(centreOf(area), area.width);
    const board = inset(frame, 8);
    const pitch = board.width / GRID;
    const ring = range(FOOT + 1).map((step) => pointOf(board, squareOf(0, (step % FOOT) + START)));
    return [
      rectangle(frame, { fill: PARCHMENT, stroke: INK, lineWidth: 2 }),
      line(ring, { stroke: INK, lineWidth: 2.5 }),
      ...range(CORNERS).flatMap((corner) => quarter(press, board, corner, rules.horses)),
      pictureIn(around(centreOf(board), 0.9 * pitch), 'trophy', INK),
    ];
  });
}
