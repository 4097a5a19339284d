/** The pieces on one tile: figures if they fit, then chips, then letters. None hides the number. */
import type { Point } from '../../../base/geometry.js';
import { range } from '../../../base/lists.js';
import { PAWNS } from '../../../cells/art/figures.js';
import { LIVERIES, type Ink, type Pen } from '../../../cells/painted/palette.js';
import { chipOf, paintFigure, type PaintedPiece } from '../../../cells/painted/pieces.js';
import { sizeOfArt } from '../../../cells/painted/sprites.js';
import type { Area, Span, Surface } from '../../../cells/painted/surface.js';
import { snores } from '../../../present/standing.js';
import { bodyOf } from './tile.js';

export interface Spot {
  /** The whole tile, and the part of it inside the walls. */
  area: Area;
  floor: Area;
  /** The columns of the first line that words have taken. */
  head: number;
  ground: Ink;
  /** Whether a picture stands at the left. */
  hasPicture: boolean;
  /** Whether anything is drawn behind the pieces. */
  isBusy?: boolean;
}

const COUNT: Pen = { ink: 'k', isBold: true };
const SNORE: Pen = { ink: 'w', paper: 'i', isBold: true };

/** The largest figure that fits so many times, with the corner of the first. */
function figuresIn(
  { area, floor, head, hasPicture }: Spot,
  count: number,
): { art: string; corner: Point; pitch: number } | undefined {
  for (const art of PAWNS) {
    const { width, height } = sizeOfArt(art);
    const y = floor.y + Math.floor(area.height - 0.5 - height);
    const left = y > floor.y ? 0 : head;
    const pitch = count * (width + 1) - 1 <= floor.width - left ? width + 1 : width;
    const spare = floor.width - left - (count - 1) * pitch - width;
    const isTooTall = y < floor.y || (y === floor.y && area.height > 3);
    if (isTooTall || spare < 0) continue;
    const x = floor.x + left + (hasPicture || left ? spare : spare >> 1);
    return { art, corner: { x, y }, pitch };
  }
  return undefined;
}

/** The figure for a lone piece in the air, where it would stand. Nothing if tiles are too low. */
export function loneFigure(area: Area): { art: string; corner: Point } | undefined {
  return figuresIn({ area, floor: area, head: 0, ground: 'cream', hasPicture: false }, 1);
}

/** Fills the rows below the number, and then the room beside it. */
function packed(
  { area, floor, head }: Spot,
  spans: readonly Span[],
  isTight: boolean,
): (Span & Point)[] | undefined {
  const { width } = isTight ? area : floor;
  const below = range((isTight ? area.height : Math.floor(floor.height)) - 1, floor.y + 1);
  const rows = [...below.map((y) => ({ y, x: 0 })), { y: floor.y, x: head }];
  const placed: (Span & Point)[] = [];
  for (const span of spans) {
    const row = rows.find(({ x }) => x + span.text.length <= width);
    if (!row) return undefined;
    placed.push({ ...span, x: floor.x + row.x, y: row.y });
    row.x += span.text.length;
  }
  return placed;
}

function* lettersFor(pieces: readonly PaintedPiece[]): Generator<Span[]> {
  const snoring = (piece: PaintedPiece, span: Span): Span => ({
    ...span,
    text: span.text + snores(piece.waits),
  });
  yield pieces.map((piece) => snoring(piece, chipOf(piece)));
  const tight = pieces.map(({ mark, colour }) => ({ ...LIVERIES[colour], text: mark }));
  yield tight.map((span, at) => snoring(pieces[at]!, span));
  for (let shown = tight.length; shown >= 0; shown--) {
    const more = shown < tight.length ? [{ ...COUNT, text: `+${tight.length - shown}` }] : [];
    yield [...tight.slice(0, shown), ...more];
  }
}

export function paintCrowd(surface: Surface, spot: Spot, pieces: readonly PaintedPiece[]): void {
  const figures = figuresIn(
    { ...spot, hasPicture: spot.hasPicture && pieces.length === 1 },
    pieces.length,
  );
  const clearPicture = (): void => surface.fill(bodyOf(spot.floor, spot.area.height), spot.ground);
  const hasSleepers = pieces.some(({ waits }) => waits);
  if (figures && (!hasSleepers || pieces.length === 1)) {
    const { art, corner, pitch } = figures;
    if (spot.hasPicture && pieces.length > 1) clearPicture();
    pieces.forEach((piece, index) => {
      const x = corner.x + index * pitch;
      if (spot.isBusy) surface.fill({ ...sizeOfArt(art), x, y: corner.y }, spot.ground);
      paintFigure(surface, art, { ...corner, x }, piece);
      const text = snores(piece.waits);
      const y = Math.max(corner.y, spot.floor.y + 1);
      surface.write(Math.max(spot.floor.x, x - text.length), y, text, SNORE);
    });
    return;
  }
  if (spot.hasPicture) clearPicture();
  for (const spans of lettersFor(pieces)) {
    const placed = packed(spot, spans, false) ?? packed(spot, spans, true);
    if (!placed) continue;
    for (const span of placed) surface.write(span.x, span.y, span.text, span);
    return;
  }
}
