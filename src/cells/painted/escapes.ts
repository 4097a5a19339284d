/** Turns surfaces into a terminal's escape codes. */
import { range } from '../../base/lists.js';
import { isSimple } from '../../base/wrap.js';
import { channelsOf } from '../../present/palette.js';
import { PALETTE, type Ink } from './palette.js';
import type { Cell, Surface } from './surface.js';

/** How many colours a terminal has. */
export type Depth = 'full' | 256 | 16;

const RESET = '\x1b[0m';
const [INK, PAPER] = [30, 40];

function colourCode(ink: Ink, layer: number, depth: Depth): string {
  const [full, of256, of16] = PALETTE[ink];
  if (depth === 16) return String(of16 < 8 ? layer + of16 : layer + 52 + of16);
  if (depth === 256) return `${layer + 8};5;${of256}`;
  return `${layer + 8};2;${channelsOf(full).join(';')}`;
}

/** Writes cells, naming only the colours that change. */
class Brush {
  private ink: Ink | undefined;
  private paper: Ink | undefined;
  private isBold = false;

  constructor(private readonly depth: Depth) {}

  stroke({ char, ink, paper, isBold }: Cell): string {
    const codes: string[] = [];
    if (paper !== this.paper) codes.push(colourCode((this.paper = paper), PAPER, this.depth));
    if (char !== ' ') {
      if (ink !== this.ink) codes.push(colourCode((this.ink = ink), INK, this.depth));
      // Among 16 colours, many terminals take bold for a brighter one.
      if (isBold !== this.isBold && this.depth !== 16) {
        this.isBold = isBold;
        codes.push(isBold ? '1' : '22');
      }
    }
    return codes.length ? `\x1b[${codes.join(';')}m${char}` : char;
  }
}

/** What makes a whole screen that shows one surface show another of its size. */
export function changes(shown: Surface | undefined, next: Surface, depth: Depth): string {
  const brush = new Brush(depth);
  let codes = '';
  for (let y = 0; y < next.size.height; y++) {
    let cursor: number | undefined;
    for (let x = 0; x < next.size.width; x++) {
      if (shown?.matches(next, x, y)) continue;
      const cell = next.cell(x, y);
      if (!cell.char) continue;
      if (cursor === undefined) codes += `\x1b[${y + 1};${x + 1}H`;
      else if (cursor < x) codes += `\x1b[${x - cursor}C`;
      codes += brush.stroke(cell);
      // Terminals disagree on the width of other characters.
      cursor = isSimple(cell.char) ? x + 1 : undefined;
    }
  }
  return codes && codes + RESET;
}

/** For output that scrolls. */
export const escapedLines = (surface: Surface, depth: Depth): string[] =>
  range(surface.size.height).map((y) => {
    const brush = new Brush(depth);
    const cells = range(surface.size.width).map((x) => brush.stroke(surface.cell(x, y)));
    return cells.join('') + RESET;
  });
