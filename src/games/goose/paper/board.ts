/** The illustrated spiral on one page. */
import type { Point } from '../../../base/geometry.js';
import { range } from '../../../base/lists.js';
import { capitalised } from '../../../base/text.js';
import { FAINT_INK, HUES, INK, PARCHMENT } from '../../../drawing/palette.js';
import {
  around,
  band,
  centreOf,
  inset,
  line,
  pictureIn,
  polygon,
  rectangle,
  type Box,
  type Page,
  type Shape,
} from '../../../drawing/shapes.js';
import { headedSheet, sheet, sideways, type Press } from '../../../drawing/sheet.js';
import type { Typesetter } from '../../../drawing/typesetter.js';
import { boardName } from '../../../language/board-name.js';
import { say } from '../../../language/say.js';
import type { Picture } from '../../../present/pictures.js';
import type { BoardDrawing } from '../../looks.js';
import { START, type GooseRules } from '../rules.js';
import { openingLabels } from '../words/places.js';
import { rowsIn } from './rows.js';
import { Space, spaceContents, tintOf, type Drawing } from './space.js';
import { CENTRE_LINE, INNER, OUTER, SpiralTrack } from './spiral-track.js';

function medallion(type: Typesetter, box: Box, { name, finish }: GooseRules): Shape[] {
  const goal = band(box, 0.52, 0.96);
  const side = Math.min(goal.height, goal.width / 4);
  const middle = { x: goal.x + goal.width / 2, y: goal.y + goal.height / 2 };
  const beside = (way: number): Box => around({ ...middle, x: middle.x + way * 1.35 * side }, side);
  const label = around(middle, 1.5 * side, side);
  return [
    ...type.fit(say.goose.title(), band(box, 0.04, 0.17), { colour: FAINT_INK }),
    ...type.fit(capitalised(boardName(name)), band(box, 0.17, 0.5), {
      bold: true,
      colour: HUES.red.ink,
    }),
    pictureIn(beside(-1), 'goose', HUES.yellow.ink),
    ...type.fit(String(finish), band(label, 0, 0.7), { bold: true }),
    ...type.fit(say.goose.finish(), band(label, 0.66, 1), { bold: true }),
    pictureIn(beside(1), 'trophy', HUES.yellow.ink),
  ];
}

/** For the middle of a spiral that stands on end. */
function tallMedallion(type: Typesetter, box: Box, { name, finish }: GooseRules): Shape[] {
  const goal = around(centreOf(box), box.width, Math.min(box.height, 2.4 * box.width));
  return [
    ...type.fit(capitalised(boardName(name)), band(goal, 0, 0.16), {
      bold: true,
      colour: HUES.red.ink,
    }),
    pictureIn(band(goal, 0.19, 0.43), 'goose', HUES.yellow.ink),
    ...type.fit(String(finish), band(goal, 0.45, 0.67), { bold: true }),
    ...type.fit(say.goose.finish(), band(goal, 0.65, 0.76), { bold: true }),
    pictureIn(band(goal, 0.79, 1), 'trophy', HUES.yellow.ink),
  ];
}

function frame(area: Box): Shape[] {
  const size = area.height * 0.1;
  const inner = inset(area, 12 + size / 2);
  const corners: [Picture, number, number][] = [
    ['sun', 0, 0],
    ['castle', 1, 0],
    ['tree', 1, 1],
    ['flower', 0, 1],
  ];
  return [
    rectangle(area, { stroke: INK, lineWidth: 2 }),
    rectangle(inset(area, 4), { stroke: INK, lineWidth: 0.5 }),
    ...corners.map(([picture, right, down]) =>
      pictureIn(
        around({ x: inner.x + right * inner.width, y: inner.y + down * inner.height }, size),
        picture,
        '#b39b6d',
      ),
    ),
  ];
}

/** In an area that is taller than wide, the track is turned a quarter, and the words are not. */
function spiralIn(area: Box, rules: GooseRules): Drawing {
  const isUpright = area.height > area.width;
  const flat = isUpright ? { x: 0, y: 0, ...sideways(area) } : area;
  const turned = (point: Point): Point =>
    isUpright ? { x: area.x + point.y, y: area.y + area.height - point.x } : point;
  const track = SpiralTrack.forSpaces(flat, rules.finish - 1);
  const step = track.length / (rules.finish - 1);
  const begin = -Math.min(1.7 * track.width, 0.25 * flat.height);
  const spaces = range(rules.finish).map((at) => {
    const [from, to] = at === START ? [begin, 0] : [(at - 1) * step, at * step];
    const centre = turned(track.pointAt((from + to) / 2, CENTRE_LINE));
    return new Space(
      track.outline(from, to).map(turned),
      centre,
      0.96 * Math.min(track.width, to - from),
      isUpright,
    );
  });
  const clearing = inset(track.centre, track.width * 0.08);
  const middle = isUpright
    ? around(turned(centreOf(clearing)), clearing.height, clearing.width)
    : clearing;

  const draw = (type: Typesetter): Shape[] => {
    const openings = openingLabels(rules);
    const rule = { stroke: INK, lineWidth: Math.min(0.8, track.width / 70) };
    const wall = { stroke: INK, lineWidth: Math.min(2.6, track.width / 26) };
    const lap = track.lengthOf(2);
    return [
      polygon(track.edge(0, lap, OUTER).map(turned), { fill: PARCHMENT }),
      ...spaces.flatMap((space, at) => [
        polygon(space.outline, { fill: tintOf(rules, at), ...rule }),
        ...spaceContents(type, space, rules, at, openings.get(at)),
      ]),
      line(
        [...track.edge(track.length, begin, INNER), ...track.edge(begin, lap, OUTER)].map(turned),
        wall,
      ),
      line(track.edge(lap, track.length, OUTER).map(turned), wall),
      ...(isUpright ? tallMedallion : medallion)(type, middle, rules),
    ];
  };
  return {
    draw,
    centres: [...spaces.map(({ centre }) => centre), centreOf(middle)],
    pitch: Math.min(track.width, step),
  };
}

export const gooseBoard = (press: Press, rules: GooseRules): Page =>
  rules.layout === 'rows'
    ? headedSheet(press, press.title, say.goose.rowsNote(), (area) =>
        rowsIn(area, rules).draw(press.type),
      )
    : sheet(press, sideways(press.paper), (area) => [
        ...frame(area),
        ...spiralIn(inset(area, 12), rules).draw(press.type),
      ]);

const BOARD_SIZE = { width: 786, height: 560 };

export function boardDrawing(rules: GooseRules, isUpright: boolean): BoardDrawing {
  const isRows = rules.layout === 'rows';
  const size = isRows
    ? { width: BOARD_SIZE.height, height: BOARD_SIZE.height * 1.15 }
    : isUpright
      ? sideways(BOARD_SIZE)
      : BOARD_SIZE;
  const area = inset({ x: 0, y: 0, ...size }, 2);
  const { draw, centres, pitch } = (isRows ? rowsIn : spiralIn)(inset(area, 10), rules);
  return {
    size,
    pitch,
    draw: (type) => [...(isRows ? [] : frame(area)), ...draw(type)],
    pointOf: ({ place }) => centres[place]!,
  };
}
