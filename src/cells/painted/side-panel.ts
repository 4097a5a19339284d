/** The arrangement with the board at the left, and everything else in a column beside it. */
import type { Size } from '../../base/geometry.js';
import type { Scene } from '../scene.js';
import { leastRowsFor, logAndMenu, paintedPrompt, titleLines } from './captions.js';
import type { Arrangement } from './footer.js';
import { rosterIn } from './roster.js';
import type { TextLine } from './surface.js';
import { Tray } from './tray.js';

const PANEL = { narrow: 23, usual: 34, most: 48, leastRows: 24 };

export const roomBesidePanel = ({ width, height }: Size): Size => ({
  width: width - 2 - (width < 100 ? PANEL.narrow : PANEL.usual),
  height,
});

export function withSidePanel(scene: Scene, size: Size): Arrangement | undefined {
  const board = scene.paintedBoard(roomBesidePanel(size));
  if (!board) return undefined;
  const spare = size.width - board.size.width;
  const gap = spare > PANEL.usual + 6 ? 3 : 1;
  const width = Math.min(spare - gap - (gap > 1 ? 3 : spare > PANEL.usual ? 2 : 1), PANEL.most);
  const height = Math.min(size.height, Math.max(board.size.height, PANEL.leastRows));
  const left = Math.floor((spare - gap - width) / 2);
  const x = left + board.size.width + gap;
  const top = Math.floor((size.height - height) / 2);

  const isRoomy = height > PANEL.leastRows;
  const prompt = paintedPrompt(scene, width, true);
  const title: TextLine[] = isRoomy ? [[], ...titleLines(scene, { width, height: 2 }), []] : [];
  const roster = rosterIn(scene, { width, height: Math.floor(height / 3) }, true);
  const head = [...title, ...roster.lines, []];
  const free = height - head.length - prompt.length - Number(isRoomy);
  const words = leastRowsFor(scene, width);

  const tray = new Tray(scene, { width, height: Math.floor(height / 5) });
  const isCardBeside = tray.diceWidth + tray.cardWidth <= width;
  const showsDice = tray.diceWidth <= width + 1 && tray.height + words <= free;
  const showsCard = showsDice && (isCardBeside || 2 * tray.height + words <= free);
  const trayRows = showsDice ? tray.height * (showsCard && !isCardBeside ? 2 : 1) : 0;
  const rows = free - trayRows;
  if (words > rows) return undefined;
  const text = logAndMenu(scene, { width, height: rows });

  return {
    board,
    boardCorner: { x: left, y: Math.floor((size.height - board.size.height) / 2) },
    pot: roster.pot && { x: x + roster.pot.x, y: top + title.length + roster.pot.y },
    paintRest(surface) {
      const y = top + head.length;
      surface.print({ x, y: top }, head);
      if (showsDice) tray.paintDice(surface, { x, y });
      const cardCorner = isCardBeside ? { x: x + tray.diceWidth, y } : { x, y: y + tray.height };
      if (showsCard) tray.paintCard(surface, cardCorner);
      surface.print({ x, y: y + free - text.length }, [...text, ...prompt]);
    },
  };
}
