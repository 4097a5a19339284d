import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { range } from '../../src/base/lists.js';
import { plainScreen } from '../../src/cells/plain/screen.js';
import { plainPrompt } from '../../src/cells/scene.js';
import { seatPlayers } from '../../src/engine/players.js';
import { Commentary } from '../../src/play/commentary.js';
import { marksFor } from '../../src/present/pawns.js';
import { GameLooks, plainBoardOf } from '../../src/terminal/play/game-looks.js';
import { gooseSetups, holdsFor, horsesSetups, samples } from '../support/arbitraries.js';
import { PLAIN, playOn, RICH, sit, under } from '../support/games.js';

const WIDE_NAMES = ['こんにちは世界', '🚀', 'Zoë', 'Bartholomew Featherstonehaugh III', 'Ann'];

async function screenOf(
  table,
  { width = 80, height = 24, theme = PLAIN, steps = [], state = table.match.state } = {},
) {
  const commentary = await Commentary.of(table);
  const { player = 0, choices = [] } = under(table.setup).need(state);
  const menu = choices.map((choice) => commentary.words.describe([choice], state, '->'));
  const scene = (await GameLooks.of(commentary, theme)).sceneAt({
    state,
    focus: { player, way: choices[0] && [choices[0]] },
    dice: steps.findLast(({ roll }) => roll)?.roll,
    log: steps.map((step) => commentary.tell(step)),
    prompt: { ...plainPrompt('Go on.', ['? help']), menu },
  });
  return plainScreen(scene, { width, height }, theme).lines.map((line) =>
    stripVTControlCharacters(line),
  );
}

const lookOf = async (table, theme) => plainBoardOf(await Commentary.of(table), theme);

const numbersIn = (lines) =>
  lines
    .filter((line) => line.startsWith('|'))
    .join(' ')
    .match(/(?<![\d+])\d+/g)
    .map(Number);

test.each([
  ['Goose', gooseSetups({ longest: 300 }), 60],
  ['Little Horses', horsesSetups(), 60],
])('%s never overflows a terminal of any size, nor loses its prompt', async (_, setups, runs) => {
  const sizes = fc.record({
    width: fc.integer({ min: 20, max: 220 }),
    height: fc.integer({ min: 4, max: 60 }),
    theme: fc.constantFrom(PLAIN, RICH),
  });
  for (const [setup, size, turns] of samples(runs, fc.tuple(setups, sizes, fc.nat(80)))) {
    const table = sit({ ...setup, players: seatPlayers(WIDE_NAMES.slice(0, setup.seats), 0) });
    const lines = await screenOf(table, { ...size, steps: playOn(table.match, turns) });
    expect(lines.length).toBeLessThanOrEqual(size.height);
    // string-width is quick only on ASCII.
    const widthOf = (line) => stringWidth(line.replace(/[─-╿]/g, '-'));
    expect(lines.filter((line) => widthOf(line) >= size.width)).toEqual([]);
    expect(lines.slice(-3).join(' ')).toMatch(/Go\s+on\./);
  }
});

test.each([
  [19, 24],
  [25, 30],
  [40, 24],
])('%i players, who fill the side panel at 120x%i, are shown', async (seats, height) => {
  const table = sit({ players: seatPlayers(seats, 0) });
  const lines = await screenOf(table, { width: 120, height });
  expect(lines.join('\n')).toMatch(/Player 9 +on Start.*Go on\./s);
});

describe('the spiral', () => {
  test.each([[[]], [['stakes', 'props']]])('fits 80x24 whole, with %j', async (houseRules) => {
    const table = sit({ houseRules, seats: 4 });
    const lines = await screenOf(table, { steps: playOn(table.match, 4) });
    expect(numbersIn(lines)).toEqual(expect.arrayContaining(range(64)));
    for (const name of ['START', 'Bridge', 'Tavern', 'Well', 'Maze', 'Prison', 'Death', 'FINISH']) {
      expect(lines.join()).toContain(name);
    }
  });

  test.each([2, 3, 12, 100, 1000])('is computed for a finish of %i', async (finish) => {
    const table = sit({ board: { finish, dice: { count: 1 } } });
    const board = (await lookOf(table, PLAIN)).wholeBoard(table.match.state, 79).lines();
    expect(numbersIn(board).sort((a, b) => a - b)).toEqual(range(finish + 1));
  });

  test('gives way on a small screen to the stretch that one roll can reach', async () => {
    const table = sit({ first: 0 });
    table.match.state.pieces[0].position = 43;
    const numbers = numbersIn(await screenOf(table, { width: 40, height: 12 }));
    expect(numbers).toEqual(expect.arrayContaining(range(13, 43)));
    expect(numbers).not.toContain(10);
  });

  test('is not bent by wide names, or by a crowd on Start', async () => {
    const spaces = WIDE_NAMES.map((name, index) => ({ at: 2 + index, name, effect: 'repeat' }));
    const lines = await screenOf(sit({ board: { spaces }, players: seatPlayers(WIDE_NAMES, 95) }), {
      theme: RICH,
    });
    const widths = lines.filter((line) => /^[│├╭╰]/.test(line)).map((line) => stringWidth(line));
    expect(widths).toEqual(Array(19).fill(78));
    expect(lines.join()).toMatch(/\+\d+ more/);
  });
});

test('one glance tells who is up, who waits and who is held', async () => {
  const table = sit({ seats: 3, first: 2 });
  Object.assign(table.match.state.pieces[0], { position: 31 });
  Object.assign(table.match.state.pieces[1], { position: 19, waits: 2 });
  expect(await screenOf(table)).toContain(
    ' [A] Ann on 31 held   [B] Bob on 19 waits 2  >[C] Cat on Start',
  );
});

test('every piece has a mark of its own', () => {
  expect(marksFor(['Ann', 'Alice', 'Bob', '🚀', 'Élise'])).toEqual(['An', 'Al', 'B', 'Z', 'E']);
  holdsFor(
    50,
    fc.uniqueArray(fc.string({ unit: fc.constantFrom(...'aAb1 é世') }), {
      maxLength: 100,
      size: 'max',
    }),
    (names) => {
      expect(new Set(marksFor(names).filter((mark) => /^\w\w?$/.test(mark))).size).toBe(
        names.length,
      );
    },
  );
});

test('the cross fits 80x24 beside the longest menu, with the highlighted play marked', async () => {
  const table = sit({ board: 'horses', seats: 4 });
  const [game, opening] = [under(table.setup), table.match.state];
  const field = [
    [2, 16, 30, 44],
    [0, 0, 0, 57],
    [0, 0, 63, 63],
    [0, 0, 0, 0],
  ];
  const { state } = game.roll({ ...opening, field }, [2, 5]);
  const screen = (await screenOf(table, { state })).join('\n');
  expect(screen.match(/\d+\. horse/g)).toHaveLength(12);
  for (const text of ['>R1', 'R4', 'G4', 'B1', 'Y4', '2 home', '[*]'])
    expect(screen).toContain(text);
});
