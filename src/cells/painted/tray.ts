/** The dice, and beside them a card that counts the hops or pictures what happened. */
import type { Point, Size } from '../../base/geometry.js';
import { range } from '../../base/lists.js';
import { diceInUse, pipsOf } from '../../present/pips.js';
import type { Scene } from '../scene.js';
import { HUE_TILES, LIVERIES, PENS, type Ink } from './palette.js';
import { card, centred, numeral, sizeOfArt, stampCentred } from './sprites.js';
import type { Area, Surface } from './surface.js';

/** The size of a pip in pixels, by the rows that a die of that kind needs. */
const PIPS = [
  { rows: 7, pip: 3 },
  { rows: 5, pip: 2 },
  { rows: 4, pip: 1 },
];
export const LEAST_TRAY_ROWS = 4;
const sideOf = (pip: number): number => 3 * pip + 4;

export class Tray {
  readonly height: number;
  readonly diceWidth: number;
  readonly cardWidth: number;
  private readonly pip: number;

  constructor(
    private readonly scene: Scene,
    room: Size,
  ) {
    const count = scene.diceCount;
    const cardWidthFor = (pip: number): number => (pip === 1 ? 12 : 16);
    const { pip, rows } =
      PIPS.find(
        ({ pip, rows }) =>
          rows <= room.height && count * (sideOf(pip) + 1) + cardWidthFor(pip) <= room.width,
      ) ?? PIPS.at(-1)!;
    this.pip = pip;
    this.height = rows;
    this.diceWidth = count * (sideOf(pip) + 1);
    this.cardWidth = cardWidthFor(pip);
  }

  paintDice(surface: Surface, { x, y }: Point): void {
    const { dice, diceCount, motion = {}, prompt } = this.scene;
    const side = sideOf(this.pip);
    const size = { width: this.diceWidth, height: this.height };
    if (prompt.click) surface.hotspots.push({ x, y, ...size, target: prompt.click });
    diceInUse(dice ?? range(diceCount).fill(0), motion).forEach(
      ({ face, counted, isSpent }, die) => {
        const bounce = motion.tumble === undefined ? 0 : ((motion.tumble + die) % 2) / 2;
        const area = { x: x + die * (side + 1), y: y + bounce, width: side, height: side / 2 };
        this.paintDie(surface, area, face, isSpent ? 'oldChalk' : 'w', counted);
      },
    );
  }

  paintCard(surface: Surface, corner: Point): void {
    const { seats, up, isAsked, pictures, motion = {} } = this.scene;
    const { spotlight, count, isPassing, mover = up } = motion;
    const area = { ...corner, width: this.cardWidth, height: this.height };
    if (isAsked && !spotlight) {
      card(surface, area, LIVERIES[seats[up]!.pawn.colour].paper);
      stampCentred(surface, pictures(seats[up]!.pawn.picture).large, area);
    } else if (count && (isPassing || !spotlight)) {
      const { paper, ink } = LIVERIES[seats[mover]!.pawn.colour];
      const scale = this.pip > 2 ? 2 : 1;
      const side = sideOf(this.pip);
      const width = Math.max(side, sizeOfArt(numeral(count), scale).width + 2);
      const badge = { ...corner, width, height: side / 2 };
      card(surface, badge, paper);
      stampCentred(surface, numeral(count), badge, { colour: ink, scale });
    } else if (spotlight) {
      const { picture, hue, sign = '' } = spotlight;
      const paper = hue ? HUE_TILES[hue] : 'cream';
      card(surface, area, paper);
      const beside = Math.min(sign.length, area.width - 11);
      stampCentred(surface, pictures(picture).large, { ...area, width: area.width - beside });
      const x = area.x + area.width - sign.length - Number(this.pip > 1);
      surface.write(x, area.y + area.height - 2, sign, { ...PENS.label, paper });
    }
  }

  /** The pips that have been counted fade. */
  private paintDie(surface: Surface, area: Area, face: number, ground: Ink, counted: number): void {
    const { pip } = this;
    surface.fill(area, ground);
    const pips = pipsOf(face);
    pips.forEach(({ row, column }, index) => {
      const [x, y] = [area.x + 1 + column * (pip + 1), area.y + (1 + row * (pip + 1)) / 2];
      surface.fill({ x, y, width: pip, height: pip / 2 }, index < counted ? 'l' : 'k');
    });
    if (pips.length > 0) return;
    if (face && sizeOfArt(numeral(face)).width < area.width) {
      stampCentred(surface, numeral(face), area);
    } else {
      const { x, y } = centred(area, { width: 1, height: 1 });
      surface.write(x, Math.floor(y), String(face || '?'), PENS.label);
    }
  }
}
