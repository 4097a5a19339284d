/** The painted cross, with its stables, ladders and horses. */
import type { Size } from '../../../base/geometry.js';
import { range } from '../../../base/lists.js';
import { HORSES } from '../../../cells/art/figures.js';
import type { Clickable } from '../../../cells/hotspots.js';
import { LIVERIES, type Ink, type Pen } from '../../../cells/painted/palette.js';
import { paintFigure } from '../../../cells/painted/pieces.js';
import { between, card, centred, sizeOfArt, stampCentred } from '../../../cells/painted/sprites.js';
import { Surface, type Area } from '../../../cells/painted/surface.js';
import { clipped, widthOf } from '../../../cells/width.js';
import type { Flight, Motion } from '../../../present/motion.js';
import type { Focus } from '../../looks.js';
import { CORNER_COLOURS, GRID, squareOf, STABLE_SIDE, stableOf, type Square } from '../cross.js';
import type { Play } from '../plays.js';
import type { Horses } from '../state.js';
import {
  afterSteps,
  CENTRE,
  cornerOf,
  CORNERS,
  FOOT,
  RING,
  ringNumber,
  RUNGS,
  STABLE,
  START,
  type Field,
} from '../track.js';

/** The size of a square, largest first. */
export const SQUARES: readonly Size[] = [
  { width: 7, height: 3 },
  { width: 5, height: 2 },
  { width: 3, height: 1.5 },
];

const SHADES = {
  red: { pale: 'paleRed', soft: 'softRed' },
  green: { pale: 'paleGreen', soft: 'softGreen' },
  blue: { pale: 'paleBlue', soft: 'softBlue' },
  yellow: { pale: 'paleYellow', soft: 'softYellow' },
} as const;
const ARROWS = '►▼◄▲';
const NUMBER: Pen = { ink: 'k' };

export interface CrossView {
  names: readonly string[];
  field: Field;
  focus: Focus<Horses>;
  motion: Motion;
  trophy: string;
  clickables: readonly Clickable[];
}

export const crossSize = ({ width, height }: Size): Size => ({
  width: GRID * width,
  height: Math.ceil(GRID * height),
});

export class Cross {
  private readonly surface: Surface;

  constructor(
    private readonly view: CrossView,
    private readonly square: Size,
  ) {
    this.surface = new Surface(crossSize(square));
  }

  paint(): Surface {
    const { field, focus, motion } = this.view;
    const { player, way = [] } = focus;
    for (const corner of range(CORNERS)) this.paintQuarter(corner);
    for (const play of way) this.lightPlay(player, play);
    if (way.length === 0) this.paintTrail();
    field.forEach((horses, seat) => {
      this.paintName(seat);
      horses.forEach((progress, horse) => {
        if (motion.flight?.seat === seat && motion.flight.piece === horse) return;
        const area = this.placeOf(seat, horse, progress);
        if (progress === CENTRE) {
          stampCentred(this.surface, this.view.trophy, this.stall(seat, horse));
        } else this.paintHorse(seat, horse, area, this.numberOf(seat, progress));
      });
    });
    for (const play of way) this.markPlay(player, play);
    for (const { piece, place, target } of this.view.clickables) {
      this.surface.hotspots.push({ ...this.placeOf(player, piece, place), target });
    }
    if (motion.flight) this.paintFlight(motion.flight);
    return this.surface;
  }

  private cornerOf(seat: number): number {
    return cornerOf(seat, this.view.field.length);
  }

  private areaOf({ row, column }: Square, side = 1): Area {
    const { width, height } = this.square;
    return { x: column * width, y: row * height, width: side * width, height: side * height };
  }

  private stable(corner: number): Area {
    const { x, y, width, height } = this.areaOf(stableOf(corner), STABLE_SIDE);
    return { x: x && x + 1, y: y && y + 0.5, width: width - 1, height: height - 0.5 };
  }

  /** Two by two, under the owner's name. */
  private stall(seat: number, horse: number): Area {
    const stable = this.stable(this.cornerOf(seat));
    const top = Math.ceil(stable.y) + (this.square.height < 3 ? 1 : 2);
    const width = Math.floor((stable.width - 2) / 2);
    const height = Math.floor((STABLE_SIDE * this.square.height) / 2 - 1);
    return { x: stable.x + 1 + (horse % 2) * width, y: top + (horse >> 1) * height, width, height };
  }

  private placeOf(seat: number, horse: number, progress: number): Area {
    if (progress === STABLE) return this.stall(seat, horse);
    return this.areaOf(squareOf(this.cornerOf(seat), progress));
  }

  private numberOf(seat: number, progress: number): number | undefined {
    if (progress === STABLE) return undefined;
    return progress > FOOT ? progress - FOOT : ringNumber(seat, progress, this.view.field.length);
  }

  /** On the middle one of the area's whole rows. */
  private label(area: Area, text: string, pen: Pen): void {
    const x = area.x + Math.floor((area.width - widthOf(text)) / 2);
    this.surface.write(x, Math.ceil(area.y) + Number(area.height >= 3), text, pen);
  }

  private paintQuarter(corner: number): void {
    const { surface } = this;
    const colour = CORNER_COLOURS[corner]!;
    const livery = LIVERIES[colour];
    const { pale, soft } = SHADES[colour];
    const at = (progress: number): Area => this.areaOf(squareOf(corner, progress));
    const stable = this.stable(corner);
    card(surface, stable, livery.paper);
    const top = Math.ceil(stable.y) + (this.square.height < 3 ? 1 : 2);
    const height = stable.y + stable.height - 0.5 - top;
    surface.fill({ x: stable.x + 1, y: top, width: stable.width - 2, height }, pale);

    for (const progress of range(RING / CORNERS - 1, START)) {
      const number = progress + (corner * RING) / CORNERS;
      surface.fill(at(progress), progress % 2 ? 'tan' : 'cream');
      if (this.square.width > 3 || number % 5 === 0) {
        this.label(at(progress), String(number), NUMBER);
      }
    }
    surface.fill(at(START), soft);
    this.label(at(START), ARROWS[corner]!, NUMBER);
    surface.fill(at(FOOT), pale);
    this.label(at(FOOT), ARROWS[corner]!, NUMBER);
    for (const rung of range(RUNGS, 1)) {
      surface.fill(at(FOOT + rung), rung % 2 ? soft : pale);
      this.label(at(FOOT + rung), String(rung), NUMBER);
    }
    surface.fill(at(CENTRE), 'finish');
    if (this.square.height >= 3) stampCentred(surface, this.view.trophy, at(CENTRE));
    else this.label(at(CENTRE), '★', { ink: 'k' });
  }

  private paintName(seat: number): void {
    const { names, focus } = this.view;
    const corner = this.cornerOf(seat);
    const stable = this.stable(corner);
    const name = clipped(names[seat]!, stable.width - 6, '…');
    const text = seat === focus.player ? `► ${name} ◄` : name;
    this.label({ ...stable, height: this.square.height }, text, LIVERIES[CORNER_COLOURS[corner]!]);
  }

  private paintHorse(seat: number, horse: number, area: Area, space?: number): void {
    const colour = CORNER_COLOURS[this.cornerOf(seat)]!;
    const mark = String(horse + 1);
    // Stalls stand one above another, so a horse in one needs some air.
    const height = area.width === this.square.width ? area.height : area.height - 0.5;
    const art = HORSES.find(
      (each) => sizeOfArt(each).width <= area.width && sizeOfArt(each).height <= height,
    );
    if (!art) {
      // Too small for a figure: the space keeps its number, above a knight.
      const chip = area.height < 2 ? area : { ...area, y: area.y + area.height - 1, height: 1 };
      this.surface.fill(chip, LIVERIES[colour].paper);
      return this.label(chip, `♞${mark}`, LIVERIES[colour]);
    }
    const { x, y } = centred(area, sizeOfArt(art));
    if (space !== undefined) {
      this.surface.fill(area, this.isLit(seat, horse) ? 'glow' : 'w');
      this.surface.write(area.x, area.y, String(space), NUMBER);
    }
    paintFigure(this.surface, art, { x, y: Math.floor(y) }, { mark, colour });
  }

  private isLit(seat: number, horse: number): boolean {
    const { player, way = [] } = this.view.focus;
    return way
      .flatMap((play) => [{ player, horse: play.horse }, play.captures])
      .some((lit) => lit?.player === seat && lit.horse === horse);
  }

  private dot(seat: number, progress: number, paper?: Ink): void {
    const area = this.areaOf(squareOf(this.cornerOf(seat), progress));
    this.surface.fill(area, paper ?? this.surface.cell(area.x, Math.ceil(area.y)).paper);
    this.label(area, '●', { ink: LIVERIES[CORNER_COLOURS[this.cornerOf(seat)]!].paper });
  }

  private paintTrail(): void {
    const { mover = 0, trail = [], target } = this.view.motion;
    for (const progress of trail) this.dot(mover, progress);
    if (target !== undefined) this.dot(mover, target, 'glow');
  }

  private lightPlay(seat: number, { horse, from, to, steps }: Play): void {
    for (const step of range(steps, 1)) this.dot(seat, afterSteps(from, step), 'glow');
    this.surface.fill(this.placeOf(seat, horse, from), 'glow');
    this.surface.fill(this.placeOf(seat, horse, to), 'glow');
  }

  /** Over the horses, since the target of a capture has one on it. */
  private markPlay(seat: number, { horse, from, to, captures }: Play): void {
    const [here, there] = [this.placeOf(seat, horse, from), this.placeOf(seat, horse, to)];
    if (here.height < 2) {
      const livery = LIVERIES[CORNER_COLOURS[this.cornerOf(seat)]!];
      this.label(here, `►${horse + 1}◄`, { ...livery, ink: 'glow', paper: 'k' });
      this.label(here, String(horse + 1), livery);
    }
    if (!captures) this.surface.fill(there, 'k');
    this.label(there, captures ? '╳╳╳' : '◎', { ink: 'glow', paper: 'k', isBold: true });
  }

  private paintFlight({ seat, piece = 0, from, to, part }: Flight): void {
    const [start, end] = [from, to].map((progress) =>
      centred(this.placeOf(seat, piece, progress), this.square),
    );
    const { x, y } = between(start!, end!, part);
    this.paintHorse(seat, piece, { ...this.square, x, y });
  }
}
