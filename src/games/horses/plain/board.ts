import type { Point, Size } from '../../../base/geometry.js';
import { range } from '../../../base/lists.js';
import type { Clickable } from '../../../cells/hotspots.js';
import { Canvas } from '../../../cells/plain/canvas.js';
import { hasColour, onColour, type Style, type Theme } from '../../../cells/theme.js';
import { clipped, gridText } from '../../../cells/width.js';
import { say } from '../../../language/say.js';
import type { Cast } from '../../looks.js';
import { clickablesIn } from '../clicks.js';
import { CORNER_COLOURS, GRID, squareOf, STABLE_SIDE, stableOf } from '../cross.js';
import type { Play } from '../plays.js';
import type { HorsesState } from '../state.js';
import {
  afterSteps,
  CENTRE,
  cornerOf,
  CORNERS,
  FOOT,
  RUNGS,
  SIDE,
  STABLE,
  START,
} from '../track.js';

/** The screen's columns and rows for one square. */
const PITCHES: readonly Size[] = [
  { width: 5, height: 2 },
  { width: 3, height: 1 },
  { width: 2, height: 1 },
];

type Stabling = Cast & { theme: Theme };

class Board {
  readonly canvas: Canvas;

  constructor(
    private readonly stabling: Stabling,
    private readonly pitch: Size,
  ) {
    this.canvas = new Canvas(sizeAt(pitch));
  }

  drawTrack(corner: number): void {
    const { paint, glyphs, unicode } = this.stabling.theme;
    const colour = paint[CORNER_COLOURS[corner]!];
    for (const progress of range(SIDE - 2, START + 1)) {
      this.put(corner, progress, unicode ? '○' : 'o', colour);
    }
    const arrow = [glyphs.right, glyphs.down, glyphs.left, glyphs.up][corner]!;
    this.put(corner, START, arrow, colour.bold);
    this.put(corner, FOOT, unicode ? '◊' : '@', colour.bold);
    for (const rung of range(RUNGS, 1)) this.put(corner, FOOT + rung, String(rung), colour);
    this.put(corner, CENTRE, unicode ? '☼' : '#', paint.bold);
  }

  drawStable(corner: number): void {
    const { theme } = this.stabling;
    const { x, y, width, height } = this.stable(corner);
    const [topLeft, topRight, bottomLeft, bottomRight, level, upright] = theme.unicode
      ? '╭╮╰╯─│'
      : '++++-|';
    const colour = theme.paint[CORNER_COLOURS[corner]!];
    const row = (left = '', fill = '', right = ''): string => left + fill.repeat(width - 2) + right;
    for (const line of range(height)) {
      this.canvas.write(x, y + line, row(upright, ' ', upright), colour);
    }
    this.canvas.write(x, y, row(topLeft, level, topRight), colour);
    this.canvas.write(x, y + height - 1, row(bottomLeft, level, bottomRight), colour);
  }

  /** Horses wait under their owner's name, and those that are home are counted below. */
  drawHorses(seat: number, horses: readonly number[], chosen: readonly number[]): void {
    const { names, pawns, theme } = this.stabling;
    const corner = cornerOf(seat, names.length);
    const { x, y, width, height } = this.stable(corner);
    const { mark, colour } = pawns[seat]!;
    const middle = y + (height >> 1);
    const name = clipped(gridText(names[seat]!, theme), width - 4, theme.glyphs.cut);
    this.canvas.write(x + 2, middle - 1, name, theme.paint.bold);
    const home = horses.filter((progress) => progress === CENTRE).length;
    if (home > 0) this.canvas.write(x + 2, middle + 1, say.horses.screen.home({ count: home }));

    horses.forEach((progress, horse) => {
      const label = `${mark}${horse + 1}`;
      const style = chosen.includes(horse) ? theme.paint.inverse.bold : onColour(theme, colour);
      const pointer = chosen.includes(horse) && this.pitch.width > 2 ? theme.glyphs.pointer : '';
      if (progress === STABLE) {
        const stall = this.stall(corner, horse);
        this.canvas.write(stall.x - pointer.length, stall.y, pointer + label, style);
      } else if (progress < CENTRE) this.put(corner, progress, pointer + label, style);
    });
  }

  /** Dots the way, under any horses. */
  drawWay(corner: number, { from, steps }: Play): void {
    for (const step of range(steps, 1)) {
      this.put(corner, afterSteps(from, step), '+', this.stabling.theme.paint.bold);
    }
  }

  drawTarget(corner: number, { to, captures }: Play): void {
    const { pawns, theme } = this.stabling;
    const victim = captures && `x${pawns[captures.player]!.mark}${captures.horse + 1}`;
    const text = victim ?? (hasColour(theme) ? ' * ' : '[*]');
    this.put(corner, to, text.slice(0, this.pitch.width), theme.paint.inverse.bold);
  }

  addHotspot(corner: number, { piece, place, target }: Clickable): void {
    const { width, height } = this.pitch;
    const { row, column } = squareOf(corner, Math.max(place, START));
    const area =
      place === STABLE
        ? { ...this.stall(corner, piece), width: 2 }
        : { x: column * width, y: row * height, width };
    this.canvas.hotspots.push({ ...area, height: 1, target });
  }

  private stall(corner: number, horse: number): Point {
    const { x, y, height } = this.stable(corner);
    return { x: x + (this.pitch.width > 2 ? 2 + horse * 3 : 1 + horse * 2), y: y + (height >> 1) };
  }

  /** Horses' labels hang to the right of a square's middle, and a pointer to its left. */
  private put(corner: number, progress: number, text: string, style: Style): void {
    const { row, column } = squareOf(corner, progress);
    const { width, height } = this.pitch;
    const x = column * width + ((width - 1) >> 1) - (text.length > 2 ? 1 : 0);
    this.canvas.write(x, row * height, text, style);
  }

  private stable(corner: number): Point & Size {
    const { row, column } = stableOf(corner);
    const { width, height } = this.pitch;
    return {
      x: column * width + (column ? 1 : 0),
      y: row * height,
      width: STABLE_SIDE * width - 1,
      height: (STABLE_SIDE - 1) * height + 1,
    };
  }
}

const sizeAt = ({ width, height }: Size): Size => ({
  width: GRID * width,
  height: (GRID - 1) * height + 1,
});

export function drawBoard(
  stabling: Stabling,
  state: HorsesState,
  room: Size,
  way?: readonly Play[],
): Canvas | undefined {
  const pitch = PITCHES.find(
    (each) => sizeAt(each).width <= room.width && sizeAt(each).height <= room.height,
  );
  if (!pitch) return undefined;
  const board = new Board(stabling, pitch);
  for (const corner of range(CORNERS)) {
    board.drawTrack(corner);
    board.drawStable(corner);
  }
  const { field, current } = state;
  const own = cornerOf(current, field.length);
  for (const play of way ?? []) board.drawWay(own, play);
  field.forEach((horses, seat) =>
    board.drawHorses(seat, horses, seat === current && way ? way.map(({ horse }) => horse) : []),
  );
  for (const play of way ?? []) board.drawTarget(own, play);
  for (const clickable of clickablesIn(state, way)) board.addHotspot(own, clickable);
  return board.canvas;
}
