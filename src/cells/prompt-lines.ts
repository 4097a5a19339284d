import { clamp } from '../base/lists.js';
import type { Target } from './hotspots.js';
import type { Prompt } from './scene.js';
import type { Glyphs, Theme } from './theme.js';
import { clipped, padded, widthOf, wrap } from './width.js';

/** As many of the keys as fit. */
export const keysWithin = (keys: readonly string[], width: number): string =>
  keys
    .map((_, dropped) => keys.slice(0, keys.length - dropped).join('  '))
    .concat(keys.some((key) => key.startsWith('?')) ? ['?'] : [])
    .find((text) => widthOf(text) <= width) ?? '';

/** The question, with as many of the keys as fit to its right. */
export function promptLines(
  { question, typed, keys }: Prompt,
  width: number,
  theme: Theme,
): string[] {
  const lines = wrap(`${question} ${typed}`.trimEnd(), width).map((line) => theme.paint.bold(line));
  const last = lines.pop()!;
  const hints = keysWithin(keys, width - widthOf(last) - 2);
  return [...lines, hints ? padded(last, width - widthOf(hints)) + theme.paint.dim(hints) : last];
}

interface MenuRow {
  text: string;
  isSelected: boolean;
  target: Target;
}

/** The highlighted entry is always whole and in view. The others are cut or scroll if they must. */
export function menuRows(
  { menu, selected }: Pick<Prompt, 'menu' | 'selected'>,
  width: number,
  height: number,
  glyphs: Glyphs,
): MenuRow[] {
  const digits = String(menu.length).length;
  const room = width - digits - 3;
  const entries = (cut: boolean): MenuRow[][] =>
    menu.map((text, index) => {
      const isSelected = index === selected;
      const head = `${isSelected ? glyphs.pointer : ' '}${String(index + 1).padStart(digits)}. `;
      const lines = cut && !isSelected ? [clipped(text, room, glyphs.cut)] : wrap(text, room);
      return lines.map((line, row) => ({
        text: (row ? ' '.repeat(head.length) : head) + line,
        isSelected,
        target: { entry: index },
      }));
    });

  const whole = entries(false).flat();
  if (whole.length <= Math.max(0, height)) return whole;
  const cut = entries(true);
  const lines = cut.flat();
  const top = clamp(selected + cut[selected]!.length + 1 - height, 0, lines.length - height);
  return lines.slice(Math.min(top, selected)).slice(0, height);
}
