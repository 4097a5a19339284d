/** Plays a few turns of the built program in a terminal, and draws that terminal's cells as SVG. */
import xterm, { type IBufferCell } from '@xterm/headless';
import pty from 'node-pty';
import { range } from '../src/base/lists.js';

const [COLUMNS, ROWS] = [160, 45];
const CELL = { width: 9, height: 18, baseline: 14 };
const GAME = 'play --players Ann,Bob,Chloé --seed 12 --first 1 --speed instant --no-save';
const TURNS = 7;

const hex = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;

async function playedCells(): Promise<IBufferCell[][]> {
  const terminal = new xterm.Terminal({ cols: COLUMNS, rows: ROWS, allowProposedApi: true });
  const game = pty.spawn(process.execPath, ['bin/goose.js', ...GAME.split(' ')], {
    cols: COLUMNS,
    rows: ROWS,
    name: 'xterm-256color',
    env: { LANG: 'C.UTF-8', COLORTERM: 'truecolor' },
  });
  const lastRow = (): string => terminal.buffer.active.getLine(ROWS - 1)!.translateToString();
  let [turns, asked] = [0, ''];
  await new Promise<void>((resolve) => {
    game.onData((data) =>
      terminal.write(data, () => {
        // A picture ends by resetting the colours.
        if (!data.endsWith('[0m') || !lastRow().includes('to roll') || lastRow() === asked) return;
        asked = lastRow();
        if (turns++ < TURNS) game.write('\r');
        else resolve();
      }),
    );
  });
  game.kill('SIGKILL');
  const { active } = terminal.buffer;
  return range(ROWS).map((y) => range(COLUMNS).map((x) => active.getLine(y)!.getCell(x)!));
}

/** One path for each colour, of all its runs of pixels. */
function pixelPaths(cells: IBufferCell[][]): string[] {
  const paths = new Map<number, string>();
  range(2 * ROWS).forEach((y) => {
    const colours = cells[y >> 1]!.map((cell) =>
      y % 2 === 0 && cell.getChars() === '▀' ? cell.getFgColor() : cell.getBgColor(),
    );
    for (let x = 0, end = 1; x < COLUMNS; x = end++) {
      while (colours[end] === colours[x]) end++;
      paths.set(colours[x]!, `${paths.get(colours[x]!) ?? ''}M${x} ${y}H${end}v1H${x}z`);
    }
  });
  return Array.from(paths, ([colour, outline]) => `<path fill="${hex(colour)}" d="${outline}"/>`);
}

/** Each word is stretched to its cells, whatever the viewer's font. */
const words = (row: IBufferCell[], y: number): string[] =>
  [
    ...row
      .map((cell) => cell.getChars() || ' ')
      .join('')
      .matchAll(/[^ ▀]+/g),
  ].map(({ 0: word, index: x }) => {
    const place = `x="${x * CELL.width}" y="${y * CELL.height + CELL.baseline}" textLength="${word.length * CELL.width}"`;
    const weight = row[x]!.isBold() ? ' font-weight="bold"' : '';
    return `<text ${place} fill="${hex(row[x]!.getFgColor())}"${weight}>${word}</text>`;
  });

export async function pictureOfTheScreen(): Promise<string> {
  const cells = await playedCells();
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${COLUMNS * CELL.width} ${ROWS * CELL.height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">`,
    `<g transform="scale(${CELL.width})" shape-rendering="crispEdges">`,
    ...pixelPaths(cells),
    '</g>',
    ...cells.flatMap(words),
    '</svg>\n',
  ].join('\n');
}
