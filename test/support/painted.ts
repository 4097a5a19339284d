import { range } from '../../src/base/lists.js';
import { paintedScreen } from '../../src/cells/painted/screen.js';
import { plainPrompt } from '../../src/cells/scene.js';
import { Commentary } from '../../src/play/commentary.js';
import { GameLooks } from '../../src/terminal/play/game-looks.js';
import { RICH } from './games.js';

/** The painted screen of a table as it stands, with any part of the moment replaced. */
export async function painterOf(table) {
  const { game, rules } = table.setup;
  const commentary = await Commentary.of(table);
  const looks = await GameLooks.of(commentary, RICH);
  const sceneAt = (changes = {}) => {
    const state = changes.state ?? table.match.state;
    const { player = 0, choices = [] } = game.need(rules, state);
    const menu = choices.map((choice) => commentary.words.describe([choice], state, '→'));
    const selected = changes.selected ?? 0;
    const moment = {
      state,
      focus: { player, way: choices[selected] && [choices[selected]], isAsked: !changes.motion },
      log: [],
      prompt: { ...plainPrompt('Go on.', ['? help']), menu, selected },
      ...changes,
    };
    return looks.sceneAt(moment);
  };
  return {
    commentary,
    sceneAt,
    framesOf: ({ before, events }) => commentary.acting.frames(before, events),
    paint: ([width, height], changes) => paintedScreen(sceneAt(changes), { width, height }),
  };
}

export function cellsOf(surface) {
  const cells = [];
  for (let y = 0; y < surface.size.height; y++) {
    for (let x = 0; x < surface.size.width; x++) {
      const { char, ink, paper, isBold } = surface.cell(x, y);
      cells.push({ x, y, char, ink, paper, isBold });
    }
  }
  return cells;
}

/** The letters alone, with pixels as blanks. */
export const textOf = (surface) =>
  range(surface.size.height)
    .map((y) =>
      range(surface.size.width)
        .map((x) => surface.cell(x, y).char)
        .join(''),
    )
    .join('\n')
    .replaceAll('▄', ' ');

export const SIZES = [
  [80, 24],
  [120, 30],
  [160, 45],
];

/** The corner of each space of a Goose board, found by its bold number. */
export function numbersOn(surface) {
  const isDigit = (cell) =>
    cell?.isBold && cell.ink === 'k' && cell.paper !== 'gold' && /\d/.test(cell.char);
  const cells = cellsOf(surface);
  return cells.flatMap((cell, at) => {
    if (!isDigit(cell) || (cell.x > 0 && isDigit(cells[at - 1]))) return [];
    const digits = cells.slice(at, at + 5);
    const number = digits
      .slice(
        0,
        digits.findIndex((each) => !isDigit(each)),
      )
      .map(({ char }) => char);
    return { ...cell, space: Number(number.join('')) };
  });
}

/** The space whose tile a cell is on: the nearest number above it and to its left. */
export const spaceUnder = (numbers, { x, y }) =>
  numbers
    .filter((corner) => corner.x <= x && corner.y <= y)
    .sort((a, b) => b.y - a.y || b.x - a.x)[0]?.space;
