/** The log, the menu and the prompt, as lines for a surface. */
import type { Size } from '../../base/geometry.js';
import { keysWithin, menuRows } from '../prompt-lines.js';
import type { Scene } from '../scene.js';
import { UNICODE } from '../theme.js';
import { flowed, padded, widthOf, wrap } from '../width.js';
import { LIVERIES, type Ink } from './palette.js';
import { lineWidth, type Span, type TextLine } from './surface.js';

const MOST_ENTRIES = 4;

const plain = (text: string, ink: Ink): TextLine => [{ text, ink }];

export const titleLines = ({ title }: Scene, { width, height }: Size): TextLine[] =>
  wrap(title.replace(/ (?=\S*$)/, '\u00a0'), width)
    .slice(0, height)
    .map((text) => plain(text, 'oldChalk'));

export const newestEntry = ({ log }: Scene, width: number): TextLine[] =>
  log.slice(-1).flatMap((entry) => wrap(entry, width).map((text) => plain(text, 'chalk')));

/** The newest entry, after as many whole older ones as fit. */
export function logLines(scene: Scene, { width, height }: Size): TextLine[] {
  let lines = newestEntry(scene, width);
  for (const entry of scene.log.slice(-MOST_ENTRIES, -1).reverse()) {
    const older = wrap(entry, width).map((text) => plain(text, 'oldChalk'));
    if (lines.length + older.length > height) break;
    lines = [...older, ...lines];
  }
  return lines.slice(0, height);
}

export const paintedMenu = ({ prompt }: Scene, { width, height }: Size): TextLine[] =>
  menuRows(prompt, width, height, UNICODE).map(({ text, isSelected, target }) =>
    isSelected
      ? [{ text: padded(text, width), ink: 'k', paper: 'glow', isBold: true, target }]
      : [{ text, ink: 'chalk', target }],
  );

/** The question in the colour of whoever is asked. The keys stand beside it, or else below. */
export function paintedPrompt(scene: Scene, width: number, areKeysBelow = false): TextLine[] {
  const { prompt, warning, timeLeft, notice, seats, up } = scene;
  const gap: Span = { text: ' ', ink: 'chalk' };
  const flags: Span[] = [];
  if (warning) flags.push({ ...LIVERIES.red, text: `[${warning}]` }, gap);
  for (const text of [timeLeft, prompt.status].filter(Boolean)) {
    flags.push({ ink: 'k', paper: 'glow', text: ` ${text} ` }, gap);
  }
  if (notice) flags.push({ ink: 'k', paper: 'cream', text: ` ${notice} ` }, gap);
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
  if (areKeysBelow) {
    const keys = flowed(prompt.keys, width).slice(0, 2);
    return [...lines, ...keys.map((text) => plain(text, 'oldChalk'))];
  }
  const room = width - lineWidth(lines.at(-1)!);
  const keys = keysWithin(prompt.keys, room - 1);
  const padding = ' '.repeat(Math.max(0, room - widthOf(keys)));
  return lines.with(-1, [...lines.at(-1)!, ...plain(padding + keys, 'oldChalk')]);
}
