/** The illustrated screen: an image of the board, the dice and the players, and real text beside it. */
import type { Size } from '../../base/geometry.js';
import { clamp, range } from '../../base/lists.js';
import type { BoardDrawing } from '../../drawing/board.js';
import { centreOf, gridIn, type Box } from '../../drawing/shapes.js';
import { leastRowsFor, logAndMenu, paintedPrompt } from '../painted/captions.js';
import { Surface, type TextLine } from '../painted/surface.js';
import { isTooSmall, type Scene } from '../scene.js';
import { boardHotspots, boardSprites, cornerOf, LEAST_PITCH } from './board.js';
import { illustratedCard } from './card.js';
import { illustratedPodium } from './podium.js';
import { inPixels, type Studio } from './sprite.js';
import { rosterSprites, traySprites, trayWidth } from './tray.js';

const PANEL = { least: 28, most: 44 };

/** Where everything stands, in cells. */
interface Plan {
  board: Box;
  windows: Box[];
  tray: Box;
  /** In pixels. */
  places: Box[];
  text: Box;
}

const entriesOf = ({ seats, pot, leaders }: Scene): number =>
  (leaders ?? seats).length + Number(pot !== undefined);

/** A band of dice and players under the board, and the words under that. */
function planBelow(scene: Scene, { width, height }: Size, cell: Size, textRows: number): Plan {
  const rows = height >= 40 ? 4 : 3;
  const top = height - textRows - rows;
  const tray = {
    x: 1,
    y: top,
    width: Math.ceil(trayWidth(scene, rows * cell.height) / cell.width),
    height: rows,
  };
  const roster = inPixels({ ...tray, x: tray.width + 2, width: width - tray.width - 3 }, cell);
  const most = Math.max(1, Math.floor(roster.width / (13 * cell.width)));
  const count = entriesOf(scene);
  const lines = count > most ? 2 : 1;
  const columns = Math.min(most, Math.max(Math.ceil(count / lines), Math.floor(most / 1.6)));
  return {
    board: { x: 0, y: 0, width, height: top },
    windows: [{ x: 0, y: 0, width, height: top + rows }],
    tray,
    places: gridIn(roster, columns, lines).slice(0, count),
    text: { x: 1, y: top + rows, width: width - 2, height: textRows },
  };
}

/** The board on the left, and a column of players, dice and words. No image may reach the last row. */
function planBeside(scene: Scene, { width, height }: Size, cell: Size): Plan {
  const square = Math.ceil(((height - 1) * cell.height) / cell.width);
  const panel = clamp(width - Math.ceil(1.15 * square), PANEL.least, PANEL.most);
  const board = { x: 0, y: 0, width: width - panel - 2, height: height - 1 };
  const count = entriesOf(scene);
  const mostRows = Math.floor(height / 3);
  const columns = 1.5 * count > mostRows ? 2 : 1;
  const lines = Math.min(Math.ceil(count / columns), Math.floor(mostRows / 1.5));
  const roster = {
    x: board.width + 1,
    y: 0,
    width: panel,
    height: Math.min(mostRows, Math.ceil(2.4 * lines)),
  };
  const rows = Math.min(height >= 30 ? 4 : 3, (panel * cell.width) / trayWidth(scene, cell.height));
  const top = roster.height + Math.ceil(rows);
  return {
    board,
    windows: [board, { x: board.width, y: 0, width: panel + 2, height: top }],
    tray: { ...roster, y: roster.height, height: rows },
    places: gridIn(inPixels(roster, cell), columns, lines).slice(0, count),
    text: { ...roster, y: top, height: height - top },
  };
}

/** Nothing if the last turn, the menu and the prompt do not fit. */
function wordsIn(scene: Scene, { width, height }: Box): TextLine[] | undefined {
  const prompt = paintedPrompt(scene, width, width <= PANEL.most);
  const room = { width, height: height - prompt.length };
  if (room.height < leastRowsFor(scene, width)) return undefined;
  return [...logAndMenu(scene, room, Math.min(width, 60)), ...prompt];
}

/** Nothing if the window is too small for this board or this card. */
export function illustratedScreen(scene: Scene, studio: Studio, size: Size): Surface | undefined {
  if (isTooSmall(size)) return undefined;
  if (scene.ending) return scene.outcome && illustratedPodium(scene, scene.outcome, studio, size);
  if (scene.prompt.placard) return illustratedCard(scene, scene.prompt.placard, studio, size);
  const { cell, type } = studio;
  const boardOf = ({ board }: Plan): BoardDrawing => studio.boardIn(inPixels(board, cell));
  const textRows = (scene.isTalkative ? 4 : 3) + Number(size.height >= 36);
  const [below, beside] = [planBelow(scene, size, cell, textRows), planBeside(scene, size, cell)];
  // A turn too long for the usual rows takes more of them from the board.
  const taller = range(4, 1).map((more) => planBelow(scene, size, cell, textRows + 2 * more));
  const plans = [
    ...(boardOf(beside).pitch > 1.05 * boardOf(below).pitch ? [beside] : []),
    below,
    ...taller,
  ];
  const plan = plans.find(({ text }) => wordsIn(scene, text));
  if (!plan || boardOf(plan).pitch < LEAST_PITCH * cell.height) return undefined;

  const { board, windows, tray, places, text } = plan;
  const [surface, words] = [new Surface(size), wordsIn(scene, text)!];
  surface.print({ x: text.x, y: text.y + text.height - words.length }, words);
  const drawing = boardOf(plan);
  const corner = cornerOf(drawing, inPixels(board, cell));
  const sprites = [
    ...traySprites(scene, type, inPixels(tray, cell)),
    ...rosterSprites(scene, type, places),
    ...boardSprites(scene, studio, drawing, corner, centreOf(places.at(-1)!)),
  ];
  const diceWidth = (scene.diceCount * tray.height * cell.height) / cell.width;
  if (scene.prompt.click) {
    surface.hotspots.push({ ...tray, width: diceWidth, target: scene.prompt.click });
  }
  surface.hotspots.push(...boardHotspots(scene, studio, drawing, corner));
  surface.illustration = { windows, sprites };
  return surface;
}
