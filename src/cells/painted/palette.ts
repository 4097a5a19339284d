import type { Colour } from '../../present/pawns.js';
import type { HueName } from '../../present/pictures.js';
import { INKS } from '../art/inks.js';

/** Every colour of the painted screen: in full, among 256, and among 16. */
export const PALETTE = {
  ...INKS,
  felt: ['#1f3d2e', 236, 0],
  chalk: ['#f7f0d8', 231, 15],
  oldChalk: ['#a5c0ae', 151, 7],
  gold: ['#ffd75a', 221, 11],

  // Tiles, all light enough for dark letters.
  cream: ['#f5ecd2', 230, 15],
  tan: ['#e4d3a8', 187, 7],
  start: ['#bfe3b4', 157, 15],
  finish: ['#ffe9a0', 222, 11],
  sky: ['#6cb4d8', 74, 6],
  meadow: ['#a8d8a0', 151, 10],
  salmon: ['#f4b0a0', 217, 9],
  dusk: ['#b4c4f4', 147, 14],
  lilac: ['#d2b2e8', 183, 13],
  apricot: ['#fbc27e', 216, 11],
  rose: ['#f8c4e0', 218, 13],
  mint: ['#9fe2dc', 122, 14],
  glow: ['#fffb7a', 227, 11],
  signpost: ['#b9a474', 144, 8],

  // Pieces. They differ in lightness as well as hue, for players who are colour-blind.
  red: ['#c81420', 160, 1],
  blue: ['#1238c8', 20, 4],
  green: ['#00a37e', 36, 2],
  yellow: ['#f9a602', 214, 3],
  magenta: ['#e860e0', 206, 5],
  black: ['#18181c', 233, 0],
  softRed: ['#ee9188', 210, 9],
  softBlue: ['#8fa9f0', 111, 12],
  softGreen: ['#7fd0b3', 115, 10],
  softYellow: ['#fbd268', 221, 11],
  paleRed: ['#f7bdb5', 217, 15],
  paleBlue: ['#b7c9f7', 153, 15],
  paleGreen: ['#b2e6d2', 158, 15],
  paleYellow: ['#ffeaa8', 229, 15],
} as const;

export type Ink = keyof typeof PALETTE;

export const HUE_TILES: Record<HueName, Ink> = {
  yellow: 'sky',
  green: 'meadow',
  red: 'salmon',
  blue: 'dusk',
  purple: 'lilac',
  orange: 'apricot',
  pink: 'rose',
  teal: 'mint',
};

export interface Pen {
  ink: Ink;
  /** Without it, letters stand on whatever is there. */
  paper?: Ink;
  isBold?: boolean;
}

/** Letters on each player's colour. */
export const LIVERIES = {
  red: { paper: 'red', ink: 'w', isBold: true },
  blue: { paper: 'blue', ink: 'w', isBold: true },
  green: { paper: 'green', ink: 'black', isBold: true },
  yellow: { paper: 'yellow', ink: 'black', isBold: true },
  magenta: { paper: 'magenta', ink: 'black', isBold: true },
  cyan: { paper: 'black', ink: 'w', isBold: true },
} as const satisfies Record<Colour, Pen>;
