/** The painted cross, with its stables, ladders and horses. */
import type { Size } from '../../../base/geometry.js';
import { range } from '../../../base/lists.js';
import { HORSES } from '../../../cells/art/figures.js';
import { LIVERIES, type Ink, type Pen } from '../../../cells/painted/palette.js';
import { paintFigure } from '../../../cells/painted/pieces.js';
import { between, card, centred, sizeOfArt, stampCentred } from '../../../cells/painted/sprites.js';
import { Surface, type Area } from '../../../cells/painted/surface.js';
import { clipped, widthOf } from '../../../cells/width.js';
import type { Flight, Motion } from '../../../present/motion.js';
import type { Colour } from '../../../present/pawns.js';
import type { PictureStore } from '../../../present/pictures.js';
import type { Focus } from '../../looks.js';
import { clickablesIn } from '../clicks.js';
import { CORNER_COLOURS, GRID, squareOf, STABLE_SIDE, stableOf, type Square } from '../cross.js';
import type { Play } from '../plays.js';
import type { Horses, HorsesState } from '../state.js';
import {
  afterSteps,
  CENTRE,
  cornerOf,
  CORNERS,
  FOOT,
  numberAt,
  RUNGS,
  SIDE,
  STABLE,
  START,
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

interface CrossView {
  names: readonly string[];
  state: HorsesState;
  focus: Focus<Horses>;
  motion: Motion;
  pictures: PictureStore;
}

export const crossSize = ({ width, height }: Size): Size => ({
  width: GRID * width,
  height: Math.ceil(GRID * height),
});

export class Cross {
  private readonly surface: Surface;
  private readonly trophy: string;

  constructor(
    private readonly view: CrossView,
    private readonly square: Size,
  ) {
    this.surface = new Surface(crossSize(square));
    this.trophy = view.pictures('trophy').small;
  }

  paint(): Surface {
    const { state, focus, motion } = this.view;
    const { player, way = [] } = focus;
    for (const corner of range(CORNERS)) this.paintQuarter(corner);
    for (const play of way) this.lightPlay(player, play);
    if (way.length === 0) this.paintTrail();
    state.field.forEach((horses, seat) => {
      this.paintName(seat);
      horses.forEach((progress, horse) => {
        if (motion.flight?.seat === seat && motion.flight.piece === horse) return;
        if (progress === CENTRE) {
          return stampCentred(this.surface, this.trophy, this.stall(seat, horse));
        }
        const space =
          progress === STABLE ? undefined : numberAt(seat, progress, state.field.length);
        this.paintHorse(seat, horse, this.placeOf(seat, horse, progress), space);
      });
    });
    for (const play of way) this.markPlay(player, play);
    for (const { piece, place, target } of clickablesIn(state, focus.way)) {
      this.surface.hotspots.push({ ...this.placeOf(player, piece, place), target });
    }
    if (motion.flight) this.paintFlight(motion.flight);
    return this.surface;
  }

  private cornerOf(seat: number): number {
    return cornerOf(seat, this.view.state.field.length);
  }

  private colourOf(seat: number): Colour {
    return CORNER_COLOURS[this.cornerOf(seat)]!;
  }

  private areaOf({ row, column }: Square, side = 1): Area {
    const { width, height } = this.square;
    return { x: column * width, y: row * height, width: side * width, height: side * height };
  }

  private stable(corner: number): Area {
    const { x, y, width, height } = this.areaOf(stableOf(corner), STABLE_SIDE);
    return { x: x && x + 1, y: y && y + 0.5, width: width - 1, height: height - 0.5 };
  }

  private topOfStalls(stable: Area): number {
    return Math.ceil(stable.y) + (this.square.height < 3 ? 1 : 2);
  }

  /** Two by two, under the owner's name. */
  private stall(seat: number, horse: number): Area {
    const stable = this.stable(this.cornerOf(seat));
    const top = this.topOfStalls(stable);
    const width = Math.floor((stable.width - 2) / 2);
    const height = Math.floor((STABLE_SIDE * this.square.height) / 2 - 1);
    return { x: stable.x + 1 + (horse % 2) * width, y: top + (horse >> 1) * height, width, height };
  }

  private placeOf(seat: number, horse: number, progress: number): Area {
    if (progress === STABLE) return this.stall(seat, horse);
    return this.areaOf(squareOf(this.cornerOf(seat), progress));
  }

  /** On the middle one of the area's whole rows. */
  private label(area: Area, text: string, pen: Pen): void {
    const x = area.x + Math.floor((area.width - widthOf(text)) / 2);
    this.surface.write(x, Math.ceil(area.y) + Number(area.height >= 3), text, pen);
  }

  private paintQuarter(corner: number): void {
    const { surface } = this;
    const colour = CORNER_COLOURS[corner]!;
    const { pale, soft } = SHADES[colour];
    const at = (progress: number): Area => this.areaOf(squareOf(corner, progress));
    const labelled = (progress: number, ground: Ink, text: string): void => {
      surface.fill(at(progress), ground);
      this.label(at(progress), text, NUMBER);
    };
    const stable = this.stable(corner);
    card(surface, stable, LIVERIES[colour].paper);
    const top = this.topOfStalls(stable);
    const height = stable.y + stable.height - 0.5 - top;
    surface.fill({ x: stable.x + 1, y: top, width: stable.width - 2, height }, pale);

    for (const progress of range(SIDE - 1, START)) {
      const number = numberAt(corner, progress, CORNERS);
      const isNumbered = this.square.width > 3 || number % 5 === 0;
      labelled(progress, progress % 2 ? 'tan' : 'cream', isNumbered ? String(number) : '');
    }
    labelled(START, soft, ARROWS[corner]!);
    labelled(FOOT, pale, ARROWS[corner]!);
    for (const rung of range(RUNGS, 1)) labelled(FOOT + rung, rung % 2 ? soft : pale, String(rung));
    surface.fill(at(CENTRE), 'finish');
    if (this.square.height >= 3) stampCentred(surface, this.trophy, at(CENTRE));
    else this.label(at(CENTRE), '★', NUMBER);
  }

  private paintName(seat: number): void {
    const { names, focus } = this.view;
    const stable = this.stable(this.cornerOf(seat));
    const name = clipped(names[seat]!, stable.width - 6, '…');
    const text = seat === focus.player ? `► ${name} ◄` : name;
    this.label({ ...stable, height: this.square.height }, text, LIVERIES[this.colourOf(seat)]);
  }

  private paintHorse(seat: number, horse: number, area: Area, space?: number): void {
    const colour = this.colourOf(seat);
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
    this.label(area, '●', { ink: LIVERIES[this.colourOf(seat)].paper });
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
      const livery = LIVERIES[this.colourOf(seat)];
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
