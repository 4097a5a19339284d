import { range } from '../../../base/lists.js';
import { hasColour, type Style, type Theme } from '../../../cells/theme.js';
import type { Heat } from '../../looks.js';
import type { GooseRules } from '../rules.js';
import { originOf, wholeLayout } from './track-layout.js';
import { emptyTrack } from './walls.js';

const SHADES = { unicode: ' ░▒▓█', ascii: ' .:*#' };

/** The board with a figure on each space, shaded from cold to hot. */
export function heatMap(
  rules: GooseRules,
  { values, hottest, textOf }: Heat,
  width: number,
  theme: Theme,
): string[] {
  const layout = wholeLayout(rules, width);
  if (!layout) return [];
  const { paint } = theme;
  const heats: Style[] = [
    paint.dim,
    paint.bgBlue.whiteBright,
    paint.bgCyan.black,
    paint.bgYellow.black,
    paint.bgRed.whiteBright,
  ];
  const shades = SHADES[theme.unicode ? 'unicode' : 'ascii'];

  const canvas = emptyTrack(layout, theme);
  for (const space of range(rules.finish + 1)) {
    const { x, y } = originOf(layout, space);
    const value = values[space]!;
    const heat = value && Math.ceil((value / hottest) * (heats.length - 1));
    const number = String(space).padEnd(5, hasColour(theme) ? ' ' : shades[heat]);
    canvas.write(x, y, number, heats[heat]);
    canvas.write(x, y + 1, textOf(value).padEnd(5), heats[heat]);
  }
  return canvas.lines();
}
