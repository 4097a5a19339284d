import { describe, expect, test } from '@jest/globals';
import { GRID, squareOf } from '../../src/games/horses/cross.js';
import { sit, under } from '../support/games.js';
import { cellsOf, painterOf, SIZES, textOf } from '../support/painted.js';

const PAPERS = ['red', 'green', 'blue', 'yellow'];

/** A cross with the first seat to play a 2 and a 5, and a way to find the square under a cell. */
async function crossOf(size, field, selected) {
  const table = sit({ board: 'horses', seats: 4 });
  const placed = { ...table.match.state, field };
  const state = selected === undefined ? placed : under(table.setup).roll(placed, [2, 5]).state;
  const surface = (await painterOf(table)).paint(size, { state, selected });
  const [width, height] = { 80: [3, 1.5], 120: [5, 2], 160: [7, 3] }[size[0]];
  const left = Math.min(
    ...cellsOf(surface)
      .filter(({ paper }) => paper === 'red')
      .map(({ x }) => x),
  );
  const squaresWith = (holds) => [
    ...new Set(
      cellsOf(surface)
        .filter((cell) => cell.x < left + GRID * width && holds(cell))
        .map(({ x, y }) => `${Math.floor((y + 0.5) / height)} ${Math.floor((x - left) / width)}`),
    ),
  ];
  return { squaresWith, text: textOf(surface), state };
}

const square = (corner, progress) => Object.values(squareOf(corner, progress)).join(' ');

describe.each(SIZES)('at %ix%i', (...size) => {
  test('every horse stands on its square', async () => {
    const field = [
      [1, 17, 56, 62],
      [2, 20, 44, 57],
      [5, 13, 33, 59],
      [7, 9, 40, 61],
    ];
    const { squaresWith } = await crossOf(size, field);
    const found = field.map((horses, seat) =>
      horses.map((_, horse) =>
        squaresWith(({ char, paper }) => char === String(horse + 1) && paper === PAPERS[seat]),
      ),
    );
    expect(found).toEqual(
      field.map((horses, seat) => horses.map((progress) => [square(seat, progress)])),
    );
  });

  test('a choice lights the horse and its way, and marks where it ends or what it captures', async () => {
    const field = [
      [10, 0, 0, 0],
      [1, 0, 0, 0],
      [0, 0, 0, 0],
      [0, 0, 0, 0],
    ];
    const run = await crossOf(size, field, 0);
    expect(run.squaresWith(({ char }) => char === '◎')).toEqual([square(0, 12)]);
    expect(run.squaresWith(({ paper, ink }) => [paper, ink].includes('glow'))).toEqual(
      expect.arrayContaining([square(0, 10), square(0, 11)]),
    );
    const capture = await crossOf(size, field, 1);
    expect(capture.state.plays[1].captures).toBeDefined();
    expect(capture.squaresWith(({ char }) => char === '╳')).toEqual([square(1, 1)]);
  });
});

test('the ring bears the numbers that the words use', async () => {
  const { squaresWith, text } = await crossOf([160, 45], [[0], [6], [0], [0]]);
  expect(text).toMatch(/Bob.*\n.* on 20/);
  expect(text).toMatch(/ 9 +4 +19 /);
  expect(squaresWith(({ char, paper }) => char === '1' && paper === 'green')).toEqual([
    square(0, 20),
  ]);
});

test.each([
  [120, 30],
  [160, 45],
])("at %ix%i a horse leaves its space's number in view", async (...size) => {
  const { squaresWith } = await crossOf(size, [[62], [33], [0], [0]]);
  const showing = (digit) => squaresWith(({ char, ink }) => char === digit && ink === 'k');
  expect(showing('6')).toContain(square(0, 62));
  expect(showing('4')).toContain(square(0, 47));
  expect(showing('7')).toContain(square(0, 47));
});
