/** What a terminal reports of the mouse. */
import type { Point } from '../../base/geometry.js';

/* eslint-disable no-control-regex */
/** In decimal or, from a terminal that knows only the old form, as three bytes. */
export const MOUSE_REPORT = /(\x1b\[<\d+;\d+;\d+[Mm]|\x1b\[M[^]{3})/;
export const UNFINISHED_MOUSE_REPORT = /\x1b\[(?:<[\d;]*|M[^]{0,2})$/;
/* eslint-enable no-control-regex */

const BUTTONS: Partial<Record<number, 'left' | 'up' | 'down'>> = {
  0: 'left',
  64: 'up',
  65: 'down',
};

/** The wheel is up and down. A release, and any other button, is none. */
export function readMouse(report: string): Point & { button?: 'left' | 'up' | 'down' } {
  const numbers =
    report[2] === '<'
      ? report.match(/\d+/g)!.map(Number)
      : [3, 4, 5].map((at) => report.charCodeAt(at) - 32);
  const [code, column, row] = numbers as [number, number, number];
  const isRelease = report[2] === '<' && report.endsWith('m');
  return { x: column - 1, y: row - 1, button: isRelease ? undefined : BUTTONS[code] };
}
