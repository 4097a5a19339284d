import { range, sum } from '../../../base/lists.js';
import type { Canvas } from '../../../cells/plain/canvas.js';
import { framedMark, onColour, type Style, type Theme } from '../../../cells/theme.js';
import type { Pawn } from '../../../present/pawns.js';
import type { GooseRules } from '../rules.js';
import type { GooseState } from '../state.js';
import { drawLabels, signOf, styleOf } from './space-labels.js';
import { originOf, type TrackLayout } from './track-layout.js';
import { emptyTrack } from './walls.js';

interface Run {
  text: string;
  style?: Style;
}

const lengthOf = (runs: readonly Run[]): number => sum(runs.map(({ text }) => text.length));

/** The ways to show the pieces on one space, from the roomiest to a bare count. */
function crowds(pawns: readonly Pawn[], theme: Theme): Run[][] {
  const runs = (text: (pawn: Pawn) => string): Run[] =>
    pawns.map((pawn) => ({ text: text(pawn), style: onColour(theme, pawn.colour) }));
  const tight = runs(({ mark }) => mark);
  const withCount = [3, 2, 1, 0]
    .filter((shown) => shown < pawns.length)
    .map((shown) => [...tight.slice(0, shown), { text: `+${pawns.length - shown}` }]);
  return [runs((pawn) => framedMark(pawn, theme)), tight, ...withCount];
}

/** A space's first line: its number, and its pieces or else its sign. Pieces come before all. */
function headLine(
  number: Run,
  sign: string,
  pawns: readonly Pawn[],
  width: number,
  theme: Theme,
): Run[] {
  if (pawns.length === 0) return [{ ...number, text: number.text + sign }];
  const [framed, tight, ...counted] = crowds(pawns, theme);
  const gap = { text: ' ' };
  const ways = [
    [number, gap, ...framed!],
    [number, ...framed!],
    [number, gap, ...tight!],
    framed!,
    tight!,
    ...counted,
  ];
  return ways.find((runs) => lengthOf(runs) <= width)!;
}

export function drawBoard(
  rules: GooseRules,
  { pieces }: Pick<GooseState, 'pieces'>,
  pawns: readonly Pawn[],
  { layout, player }: { layout: TrackLayout; player: number },
  theme: Theme,
): Canvas {
  const canvas = emptyTrack(layout, theme);
  drawLabels(canvas, layout, rules, theme);

  // Whoever is up comes first, and so is never the one that a crowd hides.
  const seats = range(pieces.length, player).map((seat) => seat % pieces.length);
  for (const space of range(layout.last - layout.first + 1, layout.first)) {
    const here = seats
      .filter((seat) => pieces[seat]!.position === space)
      .map((seat) => pawns[seat]!);
    const number = { text: String(space), style: styleOf(rules, space, theme) };
    const sign = signOf(rules.spaces[space], layout, theme);
    const origin = originOf(layout, space);
    let { x } = origin;
    for (const { text, style } of headLine(number, sign, here, layout.cell.width, theme)) {
      x = canvas.write(x, origin.y, text, style);
    }
  }
  return canvas;
}
