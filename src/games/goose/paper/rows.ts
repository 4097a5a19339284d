/** A board in rows on one page, with its snakes and ladders. */
import { courseBetween, type Point } from '../../../base/geometry.js';
import { range } from '../../../base/lists.js';
import { FAINT_INK, HUES, INK, PARCHMENT, WHITE } from '../../../drawing/palette.js';
import {
  around,
  arrow,
  band,
  centreOf,
  circle,
  inset,
  line,
  pictureIn,
  polygon,
  rectangle,
  type Box,
  type Shape,
} from '../../../drawing/shapes.js';
import type { Typesetter } from '../../../drawing/typesetter.js';
import { squareColumns, wholeGrid } from '../grid.js';
import { START, type GooseRules } from '../rules.js';
import { snakesAndLaddersOf } from '../snakes-and-ladders.js';
import { openingLabels } from '../words/places.js';
import { Space, spaceContents, tintOf, type Drawing } from './space.js';

const WOOD = '#b9854a';
const SKINS = ['#8fc48a', '#eba79b', '#c5aadb'];
const EDGE = { stroke: INK, lineWidth: 0.6 };

function ladder(from: Point, to: Point, side: number): Shape[] {
  const { length, at } = courseBetween(from, to);
  const [half, pitch] = [0.11 * side, 0.2 * side];
  const wood = { stroke: WOOD, lineWidth: 0.04 * side };
  return [
    ...range(Math.floor(length / pitch), 0.5).map((rung) =>
      line([at(rung * pitch, -half), at(rung * pitch, half)], wood),
    ),
    ...[-half, half].map((aside) => line([at(0, aside), at(length, aside)], wood)),
  ];
}

function snake(from: Point, to: Point, side: number, fill: string): Shape[] {
  const { length, at } = courseBetween(from, to);
  const halfWaves = Math.max(2, Math.round(length / side / 0.8));
  const steps = 12 * halfWaves;
  const flank = (way: number): Point[] =>
    range(steps + 1).map((step) => {
      const part = step / steps;
      const girth = 0.075 * side * Math.min(1, ((1 - part) * length) / side);
      return at(part * length, 0.17 * side * Math.sin(part * halfWaves * Math.PI) + way * girth);
    });
  return [
    polygon([...flank(1), ...flank(-1).reverse()], { fill, ...EDGE }),
    line([at(0, 0), at(-0.22 * side, 0)], { stroke: HUES.red.ink, lineWidth: 0.02 * side }),
    circle(from, 0.13 * side, { fill, ...EDGE }),
    ...[-1, 1].map((way) =>
      circle(at(-0.03 * side, way * 0.06 * side), 0.022 * side, { fill: INK }),
    ),
  ];
}

const cornersOf = ({ x, y, width, height }: Box): Point[] => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
];

export function rowsIn(area: Box, rules: GooseRules): Drawing {
  const { columns, rows, slots } = wholeGrid(rules, squareColumns(rules));
  const [links, openings] = [snakesAndLaddersOf(rules), openingLabels(rules)];
  const side = area.width / columns;
  const height = Math.min(1.3 * side, area.height / rows);
  const top = area.y + (area.height - rows * height) / 2;
  const boxes = slots.map(({ row, column }) => ({
    x: area.x + column * side,
    y: top + row * height,
    width: side,
    height,
  }));
  const draw = (type: Typesetter): Shape[] => {
    const endOf = (at: number): Point => centreOf(band(boxes[at]!, 0.3, 0.7));

    const fillOf = (at: number): string => {
      const plain = at === rules.finish ? HUES.yellow.tint : at % 2 ? PARCHMENT : WHITE;
      return tintOf(rules, at) === WHITE ? plain : tintOf(rules, at);
    };
    /** On a patch of the space's colour, so that no snake runs through it. */
    const label = (text: string, box: Box, at: number): Shape[] => {
      const shapes = type.fit(text, box, { bold: true });
      const { size } = shapes[0]!;
      const patch = around(centreOf(box), type.widthOf(text, { size, bold: true }) + 3, 0.9 * size);
      return [rectangle(patch, { fill: fillOf(at) }, 2), ...shapes];
    };

    const contents = (box: Box, at: number): Shape[] => {
      const link = links.find((each) => each.at === at);
      const [inside, next] = [inset(box, 0.06 * side), boxes[at + 1]];
      const number = label(String(at), { ...band(inside, 0, 0.3), width: 0.5 * side }, at);
      if (!next) return [...number, pictureIn(band(inside, 0.35, 1), 'trophy', HUES.yellow.ink)];
      if (link) {
        const special = rules.spaces[at]!;
        return [
          ...number,
          ...label(special.name, band(inside, 0.68, 0.84), at),
          ...label(special.kind.caption!(special), band(inside, 0.84, 1), at),
        ];
      }
      if (at === START || rules.spaces[at]) {
        return spaceContents(
          type,
          new Space(cornersOf(box), centreOf(box), Math.min(side, height)),
          rules,
          at,
        );
      }
      const note = openings.has(at)
        ? type.fit(openings.get(at)!, band(inside, 0.8, 1), { colour: FAINT_INK })
        : [];
      const corner = { x: box.x + 0.8 * side, y: box.y + 0.2 * side };
      const onward = { x: corner.x + next.x - box.x, y: corner.y + next.y - box.y };
      return [...number, ...note, arrow(corner, onward, 0.2 * side, '#b39b6d')];
    };

    return [
      ...boxes.map((box, at) => rectangle(box, { fill: fillOf(at), ...EDGE })),
      ...links.flatMap(({ at, to, isLadder }, index) =>
        isLadder
          ? ladder(endOf(at), endOf(to), side)
          : snake(endOf(at), endOf(to), side, SKINS[index % SKINS.length]!),
      ),
      ...boxes.flatMap(contents),
    ];
  };
  return { draw, centres: boxes.map(centreOf), pitch: Math.min(side, height) };
}
