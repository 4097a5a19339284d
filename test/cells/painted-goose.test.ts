import { describe, expect, test } from '@jest/globals';
import { range } from '../../src/base/lists.js';
import { LIVERIES } from '../../src/cells/painted/palette.js';
import { seatPlayers } from '../../src/engine/players.js';
import { COLOURS } from '../../src/present/pawns.js';
import { NAMES, rulesFor, sit } from '../support/games.js';
import { cellsOf, numbersOn, painterOf, SIZES, spaceUnder, textOf } from '../support/painted.js';

async function boardOf(setup, size, pieces = [], changes = {}) {
  const table = sit({ first: 0, ...setup });
  pieces.forEach((piece, seat) => Object.assign(table.match.state.pieces[seat], piece));
  const surface = (await painterOf(table)).paint(size, changes);
  const numbers = numbersOn(surface);
  // The first cell that bears a mark, from the top, unless the roster stands beside the board.
  const spaceOf = (seat) => {
    const { paper } = LIVERIES[COLOURS[seat]];
    const right = Math.max(...numbers.map(({ x }) => x)) + numbers[2].x - numbers[1].x;
    const mark = cellsOf(surface).find(
      (cell) => cell.char === NAMES[seat][0] && cell.paper === paper && cell.x < right,
    );
    return spaceUnder(numbers, mark);
  };
  return { table, surface, numbers, spaceOf, text: textOf(surface) };
}

describe.each(SIZES)('at %ix%i', (...size) => {
  test.each(['medici', 'french', 'dutch', 'snakes'])(
    '%s shows each space once, next to the one before, and targets where words fit',
    async (board) => {
      const { numbers, table, surface } = await boardOf({ board }, size);
      const { finish, spaces } = table.setup.rules;
      const inOrder = numbers.toSorted((a, b) => a.space - b.space);
      expect(inOrder.map(({ space }) => space)).toEqual(range(finish + 1));
      const steps = inOrder
        .slice(1)
        .map(({ x, y }, at) => `${Math.abs(x - inOrder[at].x)} ${Math.abs(y - inOrder[at].y)}`);
      expect([...new Set(steps)].sort()).toEqual([
        expect.stringMatching(/^0 \d$/),
        expect.stringMatching(/^\d+ 0$/),
      ]);

      const lines = textOf(surface).split('\n');
      const targets = lines.flatMap((line, y) =>
        [...line.matchAll(/→(\d+)/g)].map(({ index: x, 1: digits }) => [
          spaceUnder(numbers, { x, y }),
          digits,
        ]),
      );
      const jumps = spaces.filter((special) => special?.action.leadsTo !== undefined);
      const all = jumps.map(({ at, to }) => [at, String(to)]);
      // On tiles three rows high a picture takes the place of words, but for the next ladder's.
      const isPictured = size[0] === (board === 'snakes' ? 120 : 80);
      const expected = isPictured ? all.slice(0, Number(board === 'snakes')) : all;
      expect(targets.sort(([a], [b]) => a - b)).toEqual(expected);
    },
  );

  test.each(['medici', 'snakes'])(
    'on %s a piece stands on its space, and hides no number',
    async (board) => {
      const { finish } = rulesFor(board);
      for (let first = 0; first <= finish; first += 6) {
        const positions = range(6, first).map((space) => Math.min(space, finish));
        const { numbers, spaceOf } = await boardOf(
          { board, seats: 6 },
          size,
          positions.map((position) => ({ position })),
        );
        expect(range(6).map(spaceOf)).toEqual(positions);
        expect(numbers).toHaveLength(finish + 1);
      }
    },
  );

  test.each([2, 3, 4, 6])('%i pieces on one tile all show', async (seats) => {
    for (const [board, position] of [
      ['medici', 0],
      ['medici', 31],
      ['snakes', 0],
      ['snakes', 55],
    ]) {
      const { spaceOf } = await boardOf({ board, seats }, size, Array(seats).fill({ position }));
      expect(range(seats).map(spaceOf)).toEqual(Array(seats).fill(position));
    }
  });

  test('the board alone tells who is up, who waits and for how long, and who is held', async () => {
    const pieces = [{ position: 7 }, { position: 19, waits: 2 }, { position: 31 }];
    const { surface, numbers } = await boardOf({ seats: 3 }, size, pieces);
    const floor = Math.max(...numbers.map(({ y }) => y)) + 2;
    const spacesWith = (holds) =>
      cellsOf(surface)
        .filter((cell) => cell.y < floor && holds(cell))
        .map((cell) => spaceUnder(numbers, cell));
    expect(numbers.filter(({ paper }) => paper === 'glow').map(({ space }) => space)).toEqual([7]);
    expect(spacesWith(({ char, isBold }) => char === 'z' && isBold)).toEqual([19, 19]);

    const free = await boardOf({ seats: 3, houseRules: ['short-traps'] }, size, pieces);
    const barsOn = (shown) =>
      cellsOf(shown).filter(
        (cell) => spaceUnder(numbers, cell) === 31 && (cell.paper === 'd' || cell.char === '╫'),
      ).length;
    expect(barsOn(surface)).toBeGreaterThan(barsOn(free.surface));
  });
});

describe.each(SIZES.slice(1))('at %ix%i', (...size) => {
  test('every name of medici is whole', async () => {
    const { text } = await boardOf({}, size, [{ position: 1 }, { position: 2 }]);
    for (const name of ['START', 'Bridge', 'Tavern', 'Well', 'Maze', 'Prison', 'Death', 'FINISH']) {
      expect(text).toContain(name);
    }
    expect(text.match(/ ?Goose(?!:)/g)).toHaveLength(13);
  });

  test('a name a little too long runs on over a bare neighbour, or gives way to its picture', async () => {
    const spaces = [
      { at: 19, name: 'Wirtshaus', effect: 'wait', turns: 1 },
      { at: 18, effect: 'repeat' },
    ];
    const { text } = await boardOf({ board: { spaces } }, size);
    expect(text.match(/Wirt\w*/g)).toEqual(size[0] === 120 ? null : ['Wirtshaus']);
  });

  test('a long name loses words, and never part of one', async () => {
    const spaces = [
      { at: 3, name: 'The old Mill of our town', effect: 'wait', turns: 1 },
      { at: 5, name: 'Unpronounceableness', effect: 'trap' },
    ];
    const { text } = await boardOf({ board: { spaces } }, size);
    expect(text).toMatch(/\bMill\b/);
    expect(text).not.toMatch(/Unp|The old/);
  });
});

test('at 80x24 each special space has a picture in place of its name', async () => {
  const { surface, numbers, table, text } = await boardOf({}, [80, 24]);
  const pictured = numbers.filter(({ x, y, paper }) =>
    range(4, x + 2).some((column) => ![paper, 'felt'].includes(surface.cell(column, y + 1).paper)),
  );
  const special = table.setup.rules.spaces.flatMap((space) => space?.at ?? []);
  expect(pictured.map(({ space }) => space).sort((a, b) => a - b)).toEqual([0, ...special, 63]);
  expect(text).not.toContain('Bridge');
});

test('walls part the laps and never the track, and arrows point the way on', async () => {
  const { numbers, surface } = await boardOf({}, [80, 24]);
  const cellOn = (space, across, down) => {
    const { x, y } = numbers.find((corner) => corner.space === space);
    return surface.cell(x + across, y + down);
  };
  const walls = (space) =>
    [cellOn(space, 6, 1), cellOn(space, 2, 2)].map(({ ink, paper }) =>
      [ink, paper].includes('felt'),
    );
  // Whether there is one to the right, and one below.
  expect([35, 28, 38].map(walls)).toEqual([
    [false, true],
    [true, false],
    [true, true],
  ]);
  expect([2, 11, 21, 28].map((space) => cellOn(space, 3, 1).char).join('')).toBe('►▲◄▼');
});

test('snakes climbs back and forth from the bottom, with a ladder from end to end', async () => {
  const { numbers, surface } = await boardOf({ board: 'snakes' }, [160, 45]);
  const at = (wanted) => numbers.find(({ space }) => space === wanted);
  expect([20, 21, 100].map((space) => at(space).x)).toEqual(Array(3).fill(at(1).x));
  expect(at(100).y).toBeLessThan(at(1).y);
  const crossed = cellsOf(surface)
    .filter(({ paper }) => paper === 'a')
    .map((cell) => spaceUnder(numbers, cell));
  expect(crossed).toEqual(expect.arrayContaining([71, 90, 91]));
  expect(crossed).not.toContain(70);
});

test('six players with stakes at 80x24 show every name, purse and place', async () => {
  const names = ['Annabel', 'Bob', 'Caterina', 'Dan', 'Eve', 'Filippo'];
  const pieces = names.map((_, seat) => ({ position: 10 + seat, coins: 20 + seat }));
  const { text, numbers } = await boardOf(
    { houseRules: ['stakes'], players: seatPlayers(names, 0) },
    [80, 24],
    pieces,
  );
  names.forEach((name, seat) =>
    expect(text).toMatch(RegExp(`${name} +${10 + seat} ●${20 + seat}`)),
  );
  expect(text).toContain('Pot: 6');
  expect(numbers).toHaveLength(64);
});

test('of more players than fit, those about to play show', async () => {
  const { text } = await boardOf({ players: seatPlayers(30, 0), first: 28 }, [80, 24]);
  expect(text).toMatch(/Player 29.*Player 1 .*\+\d+ more/s);
  expect(text).not.toContain('Player 28');
});

test('a track too long for the window shows what a roll can reach', async () => {
  for (const position of [0, 43, 44, 45, 500, 990]) {
    const { numbers } = await boardOf({ board: { finish: 1000 } }, [80, 24], [{ position }]);
    expect(numbers.map(({ space }) => space)).toEqual(expect.arrayContaining(range(11, position)));
  }
});

test('a larger window has the same board in its middle', async () => {
  const { numbers } = await boardOf({}, [240, 70]);
  const [xs, ys] = ['x', 'y'].map((axis) => numbers.map((corner) => corner[axis]));
  expect(Math.min(...xs) - 1).toBe(240 - Math.max(...xs) - 13);
  expect(Math.min(...ys)).toBeGreaterThan(10);
});
