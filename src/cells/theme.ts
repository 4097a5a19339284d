import { Chalk, type ChalkInstance } from 'chalk';
import type { Colour, Pawn } from '../present/pawns.js';

export type Style = (text: string) => string;

export type Glyphs = typeof ASCII;

export interface Theme {
  paint: ChalkInstance;
  unicode: boolean;
  glyphs: Glyphs;
}

const ASCII = {
  up: '^',
  down: 'v',
  left: '<',
  right: '>',
  to: '>',
  leadsTo: '->',
  pointer: '>',
  pip: 'o',
  bar: '#',
  cut: '.',
  plusMinus: '+/-',
};

export const UNICODE: Glyphs = {
  up: '▲',
  down: '▼',
  left: '◄',
  right: '►',
  to: '→',
  leadsTo: '→',
  pointer: '►',
  pip: '●',
  bar: '█',
  cut: '…',
  plusMinus: '±',
};

export const themeOf = ({ colour, unicode }: { colour: boolean; unicode: boolean }): Theme => ({
  paint: new Chalk({ level: colour ? 1 : 0 }),
  unicode,
  glyphs: unicode ? UNICODE : ASCII,
});

export const hasColour = (theme: Theme): boolean => theme.paint.level > 0;

/** Letters on a block of the colour. */
export function onColour({ paint }: Theme, colour: Colour): Style {
  return {
    red: paint.bgRed.whiteBright.bold,
    blue: paint.bgBlue.whiteBright.bold,
    green: paint.bgGreen.black,
    yellow: paint.bgYellow.black,
    magenta: paint.bgMagenta.whiteBright.bold,
    cyan: paint.bgCyan.black,
  }[colour];
}

/** Brackets stand in for the block of colour. */
export const framedMark = ({ mark }: Pawn, theme: Theme): string =>
  hasColour(theme) ? ` ${mark} ` : `[${mark}]`;

export const badge = (pawn: Pawn, theme: Theme): string =>
  onColour(theme, pawn.colour)(framedMark(pawn, theme));
