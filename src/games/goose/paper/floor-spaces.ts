/** A page for each space, to lay on the floor. */
import { range } from '../../../base/lists.js';
import {
  band,
  centreOf,
  inset,
  line,
  pictureIn,
  rectangle,
  type Box,
  type Page,
  type Shape,
} from '../../../drawing/shapes.js';
import { sheet, type Press } from '../../../drawing/sheet.js';
import { say } from '../../../language/say.js';
import { FAINT_INK, HUES, INK, type Hue } from '../../../present/palette.js';
import type { Picture } from '../../../present/pictures.js';
import { START, type GooseRules } from '../rules.js';
import { specialAt } from '../spaces/kinds.js';
import { instructionOf, openingLabels, storyOf } from '../words/places.js';

interface Sign {
  name: string;
  picture: Picture;
  instruction: string;
  prop?: string;
  hue: Hue;
}

function signOf(rules: GooseRules, at: number): Sign | undefined {
  const { finish } = rules;
  const atEnd = at === START ? say.goose.floor.begin() : at === finish && say.goose.floor.win();
  const special =
    rules.spaces[at] ?? (atEnd ? specialAt({ at, group: [at], finish }, {}) : undefined);
  if (!special) return undefined;
  const instruction = [storyOf(special), atEnd || instructionOf(rules, special)].join(' ').trim();
  return { ...special, instruction, hue: HUES[special.kind.hue(special)] };
}

/** Underlined, since a sheet on the floor is seen from all sides and 6 is 9 upside down. */
function numeral({ type }: Press, at: number, box: Box): Shape[] {
  const shapes = type.fit(String(at), box, { bold: true });
  const { text, size, y } = shapes[0]!;
  const half = type.widthOf(text, { size, bold: true }) / 2;
  const { x } = centreOf(box);
  const ends = [x - half, x + half].map((end) => ({ x: end, y: y + 0.09 * size }));
  return [...shapes, line(ends, { stroke: INK, lineWidth: 0.025 * size })];
}

function spacePage(press: Press, rules: GooseRules, at: number, opening?: string): Page {
  const { type } = press;
  const sign = signOf(rules, at);
  return sheet(press, press.paper, (area) => {
    // No tinted ground: this is many pages of ink.
    const border = rectangle(
      inset(area, 5),
      { stroke: sign?.hue.fill ?? FAINT_INK, lineWidth: sign ? 10 : 3 },
      24,
    );
    const inside = inset(area, 30);
    if (!sign) {
      const note = opening
        ? type.fit(say.goose.floor.opening({ throws: opening }), band(inside, 0.92, 0.97))
        : [];
      return [border, ...numeral(press, at, band(inside, 0.08, 0.88)), ...note];
    }
    const { ink } = sign.hue;
    const words = { size: inside.height * 0.042 };
    return [
      border,
      ...numeral(press, at, band(inside, -0.04, 0.33)),
      pictureIn(band(inside, 0.33, 0.68), sign.picture),
      ...type.fit(sign.name, band(inside, 0.68, 0.79), { bold: true, colour: ink }),
      ...type.fit(sign.instruction, band(inside, 0.79, 0.89), { ...words, bold: true }),
      ...(sign.prop ? type.fit(sign.prop, band(inside, 0.9, 1), words) : []),
    ];
  });
}

export function spacePages(press: Press, rules: GooseRules): Page[] {
  const openings = openingLabels(rules);
  return range(rules.finish + 1).map((at) => spacePage(press, rules, at, openings.get(at)));
}
