/** What is printed on one space, whatever its shape. */
import type { Point } from '../../../base/geometry.js';
import { FAINT_INK, HUES, WHITE } from '../../../drawing/palette.js';
import { around, arrow, pictureIn, type Box, type Shape } from '../../../drawing/shapes.js';
import type { Typesetter } from '../../../drawing/typesetter.js';
import { say } from '../../../language/say.js';
import { START, type GooseRules } from '../rules.js';
import type { Special } from '../spaces/kind.js';
import { widthInside } from './spiral-track.js';

/** A board that has been laid out, and has yet to be drawn. */
export interface Drawing {
  draw: (type: Typesetter) => Shape[];
  /** Of each space, from Start to the finish. */
  centres: Point[];
  pitch: number;
}

/** A space's room for words, which stand upright wherever the track bends. */
export class Space {
  constructor(
    readonly outline: readonly Point[],
    readonly centre: Point,
    /** Of the circle that fits inside. */
    readonly diameter: number,
    readonly leadsUp = false,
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
    arrow(
      centre,
      space.leadsUp ? { ...centre, y: centre.y - 1 } : { ...centre, x: centre.x + 1 },
      1.5 * height,
      HUES.green.ink,
    ),
  ];
}

export const tintOf = (rules: GooseRules, at: number): string => {
  const special = rules.spaces[at];
  if (special) return HUES[special.kind.hue(special)].tint;
  return at === START ? HUES.green.tint : WHITE;
};

export function spaceContents(
  type: Typesetter,
  space: Space,
  rules: GooseRules,
  at: number,
  opening?: string,
): Shape[] {
  if (at === START) return startSpace(type, space);
  const special = rules.spaces[at];
  return special ? specialSpace(type, space, special) : plainSpace(type, space, at, opening);
}
