import type { Size } from '../../base/geometry.js';
import type { Pen } from './palette.js';
import { Surface } from './surface.js';

const PAGE_WIDTH = 100;

/** A page of text on the table. Lines that are not indented are headings. */
export function paintedPage(lines: readonly string[], keys: string, size: Size): Surface {
  const surface = new Surface(size);
  const x = Math.max(1, (size.width - PAGE_WIDTH) >> 1);
  const penOf = (text: string): Pen =>
    text.startsWith(' ') ? { ink: 'chalk' } : { ink: 'gold', isBold: true };
  surface.print(
    { x, y: 0 },
    lines.map((text) => [{ ...penOf(text), text }]),
  );
  if (keys) surface.write(x, size.height - 1, ` ${keys} `, { ink: 'k', paper: 'cream' });
  return surface;
}
