import { range } from '../../base/lists.js';
import type { Roll } from '../../engine/dice.js';
import { hasColour, type Theme } from '../theme.js';

/** The three rows of each face. */
const PIPS = [
  ['   ', ' o ', '   '],
  ['o  ', '   ', '  o'],
  ['o  ', ' o ', '  o'],
  ['o o', '   ', 'o o'],
  ['o o', ' o ', 'o o'],
  ['o o', 'o o', 'o o'],
];

export const FACE_HEIGHT = 3;
/** With the gap after it. */
export const FACE_WIDTH = 8;

/** Where the pips of a face stand on a 3 by 3 grid. */
export const pipsOf = (face: number): { row: number; column: number }[] =>
  (PIPS[face - 1] ?? []).flatMap((pips, row) =>
    [...pips].flatMap((pip, column) => (pip === 'o' ? [{ row, column }] : [])),
  );

function faceRow(face: number, row: number, theme: Theme): string {
  const pips = PIPS[face - 1]?.[row];
  const inside = pips
    ? [...pips].join(' ').replaceAll('o', theme.glyphs.pip)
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
