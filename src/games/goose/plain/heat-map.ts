import { range, sum } from '../../../base/lists.js';
import { hasColour, type Style, type Theme } from '../../../cells/theme.js';
import { format } from '../../../language/say.js';
import type { GooseRules } from '../rules.js';
import { originOf, wholeLayout } from './track-layout.js';
import { emptyTrack } from './walls.js';

const SHADES = { unicode: ' ░▒▓█', ascii: ' .:*#' };

/** The board with each space's share of all moves that end, shaded from cold to hot. */
export function heatMap(
  rules: GooseRules,
  landings: Float64Array,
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
  const total = sum([...landings]);
  const hottest = Math.max(...landings);

  const canvas = emptyTrack(layout, theme);
  for (const space of range(rules.finish + 1)) {
    const { x, y } = originOf(layout, space);
    const count = landings[space]!;
    const heat = count && Math.ceil((count / hottest) * (heats.length - 1));
    const share = count ? format.percent(count / total, count < total * 0.0995 ? 1 : 0) : '-';
    const number = String(space).padEnd(5, hasColour(theme) ? ' ' : shades[heat]);
    canvas.write(x, y, number, heats[heat]);
    canvas.write(x, y + 1, share.padEnd(5), heats[heat]);
  }
  return canvas.lines();
}
