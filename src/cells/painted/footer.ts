/** The arrangement with the board on top, and everything else in a few rows below it. */
import type { Point, Size } from '../../base/geometry.js';
import { clamp } from '../../base/lists.js';
import type { FittedBoard, Scene } from '../scene.js';
import { logLines, menuLines, newestEntry, paintedPrompt, titleLines } from './captions.js';
import { rosterIn } from './roster.js';
import type { Surface, TextLine } from './surface.js';
import { LEAST_TRAY_ROWS, Tray } from './tray.js';

const ROWS = { least: 6, titled: 8, most: 10 };
const WIDTH = { least: 78, wide: 100, mostText: 110 };
const CARD_GAP = 2;

export const roomOverFooter = ({ width, height }: Size): Size => ({
  width: width - 2,
  height: height - ROWS.least,
});

/** Where the parts of a scene stand on a screen of some size. */
export interface Arrangement {
  board: FittedBoard;
  boardCorner: Point;
  pot?: Point;
  /** Paints all but the board. */
  paintRest(surface: Surface): void;
}

interface Band {
  tray: Tray;
  showsDice: boolean;
  showsCard: boolean;
  /** Where the sentences, and where the prompt, begin. */
  indent: number;
  promptIndent: number;
  text: TextLine[];
  prompt: TextLine[];
}

/** What stands below the roster. To keep the last turn whole, the card goes, and then the dice. */
function bandIn(scene: Scene, { width, height }: Size, mayCut: boolean): Band | undefined {
  const isPromptBeside = height <= LEAST_TRAY_ROWS || width >= WIDTH.wide;
  const tray = new Tray(scene, { width: width / 2, height: height - 1 });
  const indents = [tray.diceWidth + tray.cardWidth + CARD_GAP, tray.diceWidth + 1, 0];
  for (const [dropped, indent] of indents.entries()) {
    const promptIndent = isPromptBeside ? indent : 0;
    const textWidth = Math.min(width - indent, WIDTH.mostText);
    if (textWidth < 30) continue;
    const prompt = paintedPrompt(scene, width - promptIndent);
    const room =
      (indent && !isPromptBeside ? tray.height : 0) + prompt.length > height
        ? -1
        : height - prompt.length;
    const menuRoom = { width: Math.min(textWidth, 50), height: Math.max(2, room) };
    const menu = menuLines(scene.prompt, menuRoom);
    const isWhole = newestEntry(scene, textWidth).length + menu.length <= room;
    if (!isWhole && !(mayCut && indent === 0)) continue;
    const log = logLines(scene, { width: textWidth, height: Math.max(0, room - menu.length) });
    const [showsDice, showsCard] = [dropped < 2, dropped < 1];
    return { tray, showsDice, showsCard, indent, promptIndent, text: [...log, ...menu], prompt };
  }
  return undefined;
}

export function withFooter(scene: Scene, size: Size): Arrangement | undefined {
  // A turn too long for the usual rows takes more of them from the board.
  for (let least = ROWS.least; least <= size.height / 2; least++) {
    const board = scene.paintedBoard({ ...roomOverFooter(size), height: size.height - least });
    if (!board) return undefined;
    const spare = size.height - board.size.height;
    const titleRows = Number(spare >= Math.max(ROWS.titled, least + 1));
    const rows = Math.max(least, Math.min(spare - titleRows, ROWS.most));
    const width = clamp(board.size.width, Math.min(WIDTH.least, size.width - 2), size.width - 2);
    const roster = rosterIn(scene, { width, height: rows > ROWS.titled ? 3 : 2 });
    const above = roster.lines.length + Number(rows - roster.lines.length > 5);
    const band = bandIn(scene, { width, height: rows - above }, least + 1 > size.height / 2);
    if (!band) continue;

    const x = Math.floor((size.width - width) / 2);
    const top = Math.floor((spare - rows - titleRows) / 2) + titleRows;
    const y = top + board.size.height;
    return {
      board,
      boardCorner: { x: Math.floor((size.width - board.size.width) / 2), y: top },
      pot: roster.pot && { x: x + roster.pot.x, y: y + roster.pot.y },
      paintRest(surface) {
        const { tray, indent, promptIndent, text, prompt } = band;
        const promptRow = y + rows - prompt.length;
        if (titleRows) surface.print({ x, y: top - 1 }, titleLines(scene, { width, height: 1 }));
        surface.print({ x, y }, roster.lines);
        if (band.showsDice) tray.paintDice(surface, { x, y: y + above });
        if (band.showsCard) tray.paintCard(surface, { x: x + tray.diceWidth, y: y + above });
        surface.print({ x: x + indent, y: promptRow - text.length }, text);
        surface.print({ x: x + promptIndent, y: promptRow }, prompt);
      },
    };
  }
  return undefined;
}
