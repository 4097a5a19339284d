import { range } from '../../base/lists.js';
import type { Roll } from '../../engine/dice.js';
import { pipsOf } from '../../present/pips.js';
import { hasColour, type Theme } from '../theme.js';

export const FACE_HEIGHT = 3;
/** With the gap after it. */
export const FACE_WIDTH = 8;

function faceRow(face: number, row: number, theme: Theme): string {
  const pips = pipsOf(face);
  const isPip = (column: number): boolean =>
    pips.some((pip) => pip.row === row && pip.column === column);
  const inside =
    pips.length > 0
      ? range(3)
          .map((column) => (isPip(column) ? theme.glyphs.pip : ' '))
          .join(' ')
      : (row === 1 ? String(face) : '').padStart(3).padEnd(5);
  if (hasColour(theme)) return theme.paint.bgWhiteBright.black(` ${inside} `);
  const [left, right] = theme.unicode ? ['┌┐', '││', '└┘'][row]! : '[]';
  return `${left}${inside}${right}`;
}

export const diceFaces = (roll: Roll, theme: Theme): string[] =>
  range(FACE_HEIGHT).map((row) => roll.map((face) => faceRow(face, row, theme)).join(' '));

/** For a screen with no room for whole faces. */
export const smallFaces = (roll: Roll, theme: Theme): string =>
  roll
    .map((face) => theme.paint.bgWhiteBright.black(hasColour(theme) ? ` ${face} ` : `[${face}]`))
    .join(' ');
