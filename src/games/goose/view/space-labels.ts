import { range } from '../../../lists.js';
import type { Canvas } from '../../../screen/canvas.js';
import type { Style, Theme } from '../../../screen/theme.js';
import { clipped, gridText, widthOf } from '../../../screen/width.js';
import { START, type GooseRules, type Special } from '../rules.js';
import { noteOf, openingLabels } from '../wording.js';
import { originOf, type TrackLayout } from './track-layout.js';

/** How far a long name may run on into a nameless neighbour. To the left it takes just the gap. */
const SPILL = 3;

export const SIGNS = { repeat: '*', wait: 'z', trap: '#' };

export function styleOf(rules: GooseRules, space: number, { paint }: Theme): Style | undefined {
  const special = rules.spaces[space];
  if (!special) return space === START || space === rules.finish ? paint.bold : undefined;
  if (special.effect === 'jump') return special.to < space ? paint.red : paint.green;
  return { repeat: paint.yellow, wait: paint.cyan, trap: paint.magenta }[special.effect];
}

/** What follows the number of a space that is too small to spell its effect out. */
export function signOf(special: Special | undefined, { cell }: TrackLayout, theme: Theme): string {
  if (!special || cell.height > 2) return '';
  if (special.effect === 'jump') return `${theme.glyphs.to}${special.to}`;
  return cell.height === 1 ? SIGNS[special.effect] : '';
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
    if (space === START || space === rules.finish) return space === START ? 'START' : 'FINISH';
    const special = rules.spaces[space];
    return special ? gridText(special.name, theme) || special.effect : (openings.get(space) ?? '');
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
    const label = space === rules.finish && room < name.length ? 'END' : name;
    canvas.write(x - lead, y + 1, clipped(label, room, room > 5 ? theme.glyphs.cut : ''), style);
    const special = rules.spaces[space];
    if (special && cell.height > 2) {
      canvas.write(
        x,
        y + 2,
        clipped(noteOf(special, `${theme.glyphs.leadsTo} `), cell.width, ''),
        theme.paint.dim,
      );
    }
  }
}
