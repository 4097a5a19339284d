/** The illustrated spiral on one page. */
import { range } from '../../../base/lists.js';
import type { Picture } from '../../../base/pictures.js';
import { capitalised } from '../../../base/text.js';
import { boardName } from '../../../language/board-name.js';
import { say } from '../../../language/say.js';
import { FAINT_INK, HUES, INK, PARCHMENT } from '../../../print/palette.js';
import {
  around,
  band,
  inset,
  line,
  pictureIn,
  polygon,
  rectangle,
  type Box,
  type Page,
  type Shape,
} from '../../../print/shapes.js';
import { sheet, sideways, type Press } from '../../../print/sheet.js';
import type { Typesetter } from '../../../print/typesetter.js';
import { START, type GooseRules } from '../rules.js';
import { openingLabels } from '../words/places.js';
import { rowsBoard } from './rows.js';
import { Space, spaceContents, tintOf } from './space.js';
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

function spiral(type: Typesetter, area: Box, rules: GooseRules): Shape[] {
  const track = SpiralTrack.forSpaces(area, rules.finish - 1);
  const step = track.length / (rules.finish - 1);
  const begin = -Math.min(1.7 * track.width, 0.25 * area.height);
  const openings = openingLabels(rules);
  const rule = { stroke: INK, lineWidth: Math.min(0.8, track.width / 70) };
  const wall = { stroke: INK, lineWidth: Math.min(2.6, track.width / 26) };

  const spaces = range(rules.finish).flatMap((at) => {
    const [from, to] = at === START ? [begin, 0] : [(at - 1) * step, at * step];
    const centre = track.pointAt((from + to) / 2, CENTRE_LINE);
    const space = new Space(
      track.outline(from, to),
      centre,
      0.96 * Math.min(track.width, to - from),
    );
    return [
      polygon(space.outline, { fill: tintOf(rules, at), ...rule }),
      ...spaceContents(type, space, rules, at, openings.get(at)),
    ];
  });
  const lap = track.lengthOf(2);
  return [
    polygon(track.edge(0, lap, OUTER), { fill: PARCHMENT }),
    ...spaces,
    line([...track.edge(track.length, begin, INNER), ...track.edge(begin, lap, OUTER)], wall),
    line(track.edge(lap, track.length, OUTER), wall),
    ...medallion(type, inset(track.centre, track.width * 0.08), rules),
  ];
}

export const gooseBoard = (press: Press, rules: GooseRules): Page =>
  rules.layout === 'rows'
    ? rowsBoard(press, rules)
    : sheet(press, sideways(press.paper), (area) => [
        ...frame(area),
        ...spiral(press.type, inset(area, 12), rules),
      ]);
