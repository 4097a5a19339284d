/** The lobby: a QR code beside who has come, and below them the link, whole, for copying. */
import type { Size } from '../../base/geometry.js';
import { say } from '../../language/say.js';
import { wrap } from '../width.js';
import { PENS, type Pen } from './palette.js';
import { inPen, Surface, type TextLine } from './surface.js';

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

const wrapped = (texts: readonly string[], width: number, pen: Pen): TextLine[] =>
  texts.flatMap((text) => inPen(pen, wrap(text, width)));

export function lobbyScreen(
  { title, link, code, notes, lines, question }: LobbyScene,
  size: Size,
): Surface {
  const surface = new Surface(size);
  const width = Math.min(size.width - 2, code.length + GAP + TEXT_WIDTH.most);
  const codeRows = Math.ceil(code.length / 2);
  const gap = size.height - codeRows > 5 ? [[]] : [];
  const below = [
    ...(link ? [...gap, ...wrapped([link], size.width - 2, PENS.title)] : []),
    ...gap,
    ...wrapped([question], width, PENS.field),
  ];
  const showsCode =
    code.length > 0 &&
    codeRows + below.length <= size.height &&
    code.length + GAP + TEXT_WIDTH.least <= width;
  const indent = showsCode ? code.length + GAP : 0;
  const head = [
    ...wrapped([title], width - indent, PENS.title),
    ...wrapped(link ? [say.host.invite()] : [], width - indent, PENS.plain),
    ...wrapped(notes, width - indent, PENS.faint),
    [],
  ];
  const room = Math.max(1, size.height - below.length - head.length);
  // When a class has come, the names run on instead of each taking a line.
  const names = lines.length < room ? lines : [lines.join(' · ')];
  const people = wrapped(names, width - indent, PENS.plain).slice(0, room);
  const rows = Math.max(showsCode ? codeRows : 0, head.length + people.length);
  const x = Math.max(1, (size.width - Math.max(width, link?.length ?? 0)) >> 1);
  const y = Math.max(0, (size.height - rows - below.length) >> 1);

  for (const [row, modules] of showsCode ? code.entries() : []) {
    modules.forEach((isDark, at) => surface.dot(x + at, y + row / 2, isDark ? 'black' : 'w'));
  }
  surface.print({ x: x + indent, y }, [...head, ...people]);
  surface.print({ x, y: y + rows }, below);
  return surface;
}
