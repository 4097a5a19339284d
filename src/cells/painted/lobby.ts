/** The lobby: a QR code beside who has come, and below them the link, whole, for copying. */
import type { Size } from '../../base/geometry.js';
import { say } from '../../language/say.js';
import { wrap } from '../width.js';
import type { Pen } from './palette.js';
import { Surface, type TextLine } from './surface.js';

interface LobbyScene {
  title: string;
  link?: string;
  /** The rows of the QR code, where true is dark. */
  code: readonly (readonly boolean[])[];
  notes: readonly string[];
  lines: readonly string[];
  question: string;
}

const TEXT_WIDTH = { least: 24, most: 56 };
const GAP = 2;

const inPen = (texts: readonly string[], width: number, pen: Pen): TextLine[] =>
  texts.flatMap((text) => wrap(text, width)).map((text) => [{ ...pen, text }]);

export function lobbyScreen(
  { title, link, code, notes, lines, question }: LobbyScene,
  size: Size,
): Surface {
  const surface = new Surface(size);
  const width = Math.min(size.width - 2, code.length + GAP + TEXT_WIDTH.most);
  const codeRows = Math.ceil(code.length / 2);
  const gap = size.height - codeRows > 5 ? [[]] : [];
  const below = [
    ...(link ? [...gap, ...inPen([link], size.width - 2, { ink: 'gold', isBold: true })] : []),
    ...gap,
    ...inPen([question], width, { ink: 'k', paper: 'cream' }),
  ];
  const showsCode =
    code.length > 0 &&
    codeRows + below.length <= size.height &&
    code.length + GAP + TEXT_WIDTH.least <= width;
  const indent = showsCode ? code.length + GAP : 0;
  const head = [
    ...inPen([title], width - indent, { ink: 'gold', isBold: true }),
    ...inPen(link ? [say.host.invite()] : [], width - indent, { ink: 'chalk' }),
    ...inPen(notes, width - indent, { ink: 'oldChalk' }),
    [],
  ];
  const room = Math.max(1, size.height - below.length - head.length);
  // When a class has come, the names run on instead of each taking a line.
  const people = inPen(lines.length < room ? lines : [lines.join(' · ')], width - indent, {
    ink: 'chalk',
  }).slice(0, room);
  const rows = Math.max(showsCode ? codeRows : 0, head.length + people.length);
  const x = Math.max(1, (size.width - Math.max(width, link?.length ?? 0)) >> 1);
  const y = Math.max(0, (size.height - rows - below.length) >> 1);

  for (const [row, modules] of showsCode ? code.entries() : []) {
    modules.forEach((isDark, column) =>
      surface.fill(
        { x: x + column, y: y + row / 2, width: 1, height: 0.5 },
        isDark ? 'black' : 'w',
      ),
    );
  }
  surface.print({ x: x + indent, y }, [...head, ...people]);
  surface.print({ x, y: y + rows }, below);
  return surface;
}
