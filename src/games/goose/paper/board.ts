/** The illustrated spiral on one page. */
import type { Point } from '../../../base/geometry.js';
import { range } from '../../../base/lists.js';
import type { Picture } from '../../../base/pictures.js';
import { capitalised } from '../../../base/text.js';
import { say } from '../../../language/say.js';
import { FAINT_INK, HUES, INK, PARCHMENT, WHITE } from '../../../print/palette.js';
import {
  around,
  arrow,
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
import type { Special } from '../spaces/kind.js';
import { openingLabels } from '../words/places.js';
import { CENTRE_LINE, INNER, OUTER, SpiralTrack, widthInside } from './spiral-track.js';

/** A space's room for words, which stand upright wherever the track bends. */
class Space {
  constructor(
    readonly outline: readonly Point[],
    private readonly centre: Point,
    /** Of the circle that fits inside. */
    readonly diameter: number,
  ) {}

  /** A strip between two fractions of the diameter, as wide as the outline allows. */
  strip(from: number, to: number): Box {
    const { centre, diameter } = this;
    const middle = { x: centre.x, y: centre.y + ((from + to) / 2 - 0.5) * diameter };
    const height = (to - from) * diameter;
    return around(middle, widthInside(this.outline, middle, height) - 0.1 * diameter, height);
  }
}

function specialSpace(type: Typesetter, space: Space, special: Special): Shape[] {
  const { at, kind } = special;
  const { ink } = HUES[kind.hue(special)];
  const nameStyle = { size: 0.15 * space.diameter, bold: true };
  const isLong = type.widthOf(special.name, nameStyle) > 1.3 * space.strip(0.63, 0.8).width;
  const pictureEnd = isLong ? 0.52 : 0.63;
  return [
    ...type.fit(String(at), space.strip(0.03, 0.25), { bold: true }),
    pictureIn(space.strip(0.25, pictureEnd), special.picture, ink),
    ...type.fit(special.name, space.strip(pictureEnd, 0.8), nameStyle),
    ...type.fit(kind.caption?.(special) ?? kind.note(special, ''), space.strip(0.79, 0.94), {
      colour: ink,
    }),
  ];
}

const plainSpace = (type: Typesetter, space: Space, at: number, opening?: string): Shape[] => [
  ...type.fit(String(at), space.strip(0.27, 0.73), { bold: true }),
  ...(opening ? type.fit(opening, space.strip(0.71, 0.9), { colour: FAINT_INK }) : []),
];

function startSpace(type: Typesetter, space: Space): Shape[] {
  const { x, y, width, height } = space.strip(0.62, 0.88);
  const centre = { x: x + width / 2, y: y + height / 2 };
  return [
    ...type.fit(say.goose.start(), space.strip(0.14, 0.6), { bold: true }),
    arrow(centre, { ...centre, x: centre.x + 1 }, 1.5 * height, HUES.green.ink),
  ];
}

function medallion(type: Typesetter, box: Box, { name, finish }: GooseRules): Shape[] {
  const goal = band(box, 0.52, 0.96);
  const side = Math.min(goal.height, goal.width / 4);
  const middle = { x: goal.x + goal.width / 2, y: goal.y + goal.height / 2 };
  const beside = (way: number): Box => around({ ...middle, x: middle.x + way * 1.35 * side }, side);
  const label = around(middle, 1.5 * side, side);
  return [
    ...type.fit(say.goose.title(), band(box, 0.04, 0.17), { colour: FAINT_INK }),
    ...type.fit(capitalised(name), band(box, 0.17, 0.5), { bold: true, colour: HUES.red.ink }),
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
    const special = rules.spaces[at];
    const filled = (fill: string): Shape => polygon(space.outline, { fill, ...rule });
    if (at === START) return [filled(HUES.green.tint), ...startSpace(type, space)];
    if (special) {
      return [filled(HUES[special.kind.hue(special)].tint), ...specialSpace(type, space, special)];
    }
    return [filled(WHITE), ...plainSpace(type, space, at, openings.get(at))];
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
  sheet(press, sideways(press.paper), (area) => [
    ...frame(area),
    ...spiral(press.type, inset(area, 12), rules),
  ]);
