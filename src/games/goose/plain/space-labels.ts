import { range } from '../../../base/lists.js';
import type { Canvas } from '../../../cells/plain/canvas.js';
import type { Style, Theme } from '../../../cells/theme.js';
import { gridText, wholeWords, widthOf } from '../../../cells/width.js';
import { say } from '../../../language/say.js';
import { START, type GooseRules } from '../rules.js';
import type { Special } from '../spaces/kind.js';
import { openingLabels } from '../words/places.js';
import { originOf, type TrackLayout } from './track-layout.js';

/** How far a long name may run on into a nameless neighbour. To the left it takes just the gap. */
const SPILL = 3;

const INKS = {
  red: 'red',
  green: 'green',
  sky: 'yellow',
  yellow: 'yellow',
  blue: 'cyan',
  purple: 'magenta',
  orange: 'yellowBright',
  pink: 'magentaBright',
  teal: 'cyanBright',
} as const;

export function styleOf(rules: GooseRules, space: number, { paint }: Theme): Style | undefined {
  const special = rules.spaces[space];
  if (!special) return space === START || space === rules.finish ? paint.bold : undefined;
  return paint[INKS[special.kind.hue(special)]];
}

/** What follows the number of a space that is too small to spell its effect out. */
export function signOf(special: Special | undefined, { cell }: TrackLayout, theme: Theme): string {
  if (!special || cell.height > 2) return '';
  const { leadsTo } = special.action;
  if (leadsTo !== undefined) return `${theme.glyphs.to}${leadsTo}`;
  return cell.height === 1 ? special.kind.sign : '';
}

/** Writes each space's name on its second line, and its effect on the third. */
export function drawLabels(
  canvas: Canvas,
  layout: TrackLayout,
  rules: GooseRules,
  theme: Theme,
): void {
  const { cell, first, last } = layout;
  if (cell.height < 2) return;
  const openings = openingLabels(rules);
  const nameOf = (space: number): string => {
    const special = rules.spaces[space];
    if (special) return gridText(special.name, theme) || special.kind.sign;
    if (space === START) return gridText(say.goose.screen.start(), theme);
    if (space === rules.finish) return gridText(say.goose.screen.finish(), theme);
    return openings.get(space) ?? '';
  };

  for (const space of range(last - first + 1, first)) {
    const { x, y } = originOf(layout, space);
    const name = nameOf(space);
    const namelessSides = [space - 1, space + 1]
      .filter((next) => next >= first && next <= last && !nameOf(next))
      .map((next) => Math.sign(originOf(layout, next).x - x));
    const toTheRight = cell.width + (namelessSides.includes(1) ? SPILL : 0);
    const lead = Number(widthOf(name) > toTheRight && namelessSides.includes(-1));
    const room = toTheRight + lead;
    const style = styleOf(rules, space, theme) ?? theme.paint.dim;
    const label =
      space === rules.finish && room < name.length ? gridText(say.goose.screen.end(), theme) : name;
    const special = rules.spaces[space];
    canvas.write(x - lead, y + 1, wholeWords(label, room) || (special?.kind.sign ?? ''), style);
    if (special && cell.height > 2) {
      canvas.write(
        x,
        y + 2,
        wholeWords(special.kind.note(special, `${theme.glyphs.leadsTo} `), cell.width),
        theme.paint.dim,
      );
    }
  }
}
