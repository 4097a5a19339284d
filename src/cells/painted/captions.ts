/** The log, the menu and the prompt, as lines for a surface. */
import type { Size } from '../../base/geometry.js';
import { keysWithin, menuRows } from '../prompt-lines.js';
import type { Prompt, Scene } from '../scene.js';
import { UNICODE } from '../theme.js';
import { flowed, padded, widthOf, wrap } from '../width.js';
import { LIVERIES, PENS } from './palette.js';
import { inPen, lineWidth, type Span, type TextLine } from './surface.js';

const MOST_ENTRIES = 4;
const LEAST_MENU_ROWS = 3;

export const titleLines = ({ title }: Scene, { width, height }: Size): TextLine[] =>
  inPen(PENS.faint, wrap(title.replace(/ (?=\S*$)/, '\u00a0'), width).slice(0, height));

export const newestEntry = ({ log }: Scene, width: number): TextLine[] =>
  log.slice(-1).flatMap((entry) => inPen(PENS.plain, wrap(entry, width)));

/** The newest entry, after as many whole older ones as fit. */
export function logLines(scene: Scene, { width, height }: Size): TextLine[] {
  let lines = newestEntry(scene, width);
  for (const entry of scene.log.slice(-MOST_ENTRIES, -1).reverse()) {
    const older = inPen(PENS.faint, wrap(entry, width));
    if (lines.length + older.length > height) break;
    lines = [...older, ...lines];
  }
  return lines.slice(0, height);
}

export const menuLines = (
  asked: Pick<Prompt, 'menu' | 'selected'>,
  { width, height }: Size,
  glyphs = UNICODE,
): TextLine[] =>
  menuRows(asked, width, height, glyphs).map(({ text, isSelected, target }) =>
    isSelected
      ? [{ ...PENS.chosen, text: padded(text, width), target }]
      : [{ ...PENS.plain, text, target }],
  );

/** The rows that the last turn and the menu cannot do without. */
export const leastRowsFor = (scene: Scene, width: number): number =>
  newestEntry(scene, width).length + Math.min(scene.prompt.menu.length, LEAST_MENU_ROWS);

/** The menu has the rows that the last turn leaves, and older turns have the rest. */
export function logAndMenu(scene: Scene, { width, height }: Size, menuWidth = width): TextLine[] {
  const room = { width: menuWidth, height: height - newestEntry(scene, width).length };
  const menu = menuLines(scene.prompt, room);
  return [...logLines(scene, { width, height: height - menu.length }), ...menu];
}

/** The question in the colour of whoever is asked. The keys stand beside it, or else below. */
export function paintedPrompt(scene: Scene, width: number, areKeysBelow = false): TextLine[] {
  const { prompt, warning, timeLeft, notice, seats, up } = scene;
  const gap: Span = { text: ' ', ink: 'chalk' };
  const flags: Span[] = [];
  if (warning) flags.push({ ...LIVERIES.red, text: `[${warning}]` }, gap);
  for (const text of [timeLeft, prompt.status].filter(Boolean)) {
    flags.push({ ink: 'k', paper: 'glow', text: ` ${text} ` }, gap);
  }
  if (notice) flags.push({ ...PENS.field, text: ` ${notice} ` }, gap);
  const livery = LIVERIES[seats[up]!.pawn.colour];
  const asked = `${prompt.question} ${prompt.typed}`.trim();
  const texts = asked ? wrap(asked, width - 2) : [];
  const chipWidth = Math.max(0, ...texts.map(widthOf));
  const lines: TextLine[] = texts.map((text) => [
    { ...livery, text: ` ${padded(text, chipWidth)} `, target: prompt.click },
  ]);
  if (lines.length === 1 && lineWidth([...flags, ...lines[0]!]) <= width) {
    lines[0] = [...flags, ...lines[0]!];
  } else if (flags.length > 0 || lines.length === 0) lines.unshift(flags);
  if (areKeysBelow) return [...lines, ...inPen(PENS.faint, flowed(prompt.keys, width).slice(0, 2))];
  const room = width - lineWidth(lines.at(-1)!);
  const keys = keysWithin(prompt.keys, room - 1);
  const padding = ' '.repeat(Math.max(0, room - widthOf(keys)));
  return lines.with(-1, [...lines.at(-1)!, { ...PENS.faint, text: padding + keys }]);
}
