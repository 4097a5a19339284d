import { expect, test } from '@jest/globals';
import { atOnce } from '../../src/base/work.js';
import { Commentary } from '../../src/play/commentary.js';
import { startEvent } from '../../src/play/events.js';
import { sit } from '../support/games.js';

test('a table takes an input only from the seat that is up, and tells its subscribers', () => {
  const table = sit({ board: 'french', dice: 'manual' });
  const heard = [];
  const leave = table.subscribe({
    onStep: ({ roll }) => heard.push(roll),
    onUndo: () => heard.push('undo'),
  });
  expect(() => table.submit(1, [1, 1])).toThrow('not the turn of seat 2');
  table.submit(0, [1, 2]);
  expect([atOnce(table.undo()), atOnce(table.undo())]).toEqual([true, false]);
  leave();
  table.submit(0, [2, 2]);
  expect([heard, table.match.inputs]).toEqual([[[1, 2], 'undo'], [[2, 2]]]);
});

test('a rematch has other dice that follow from the seed, and still watches the odds', async () => {
  const table = sit();
  await table.watchOdds();
  const [one, other] = [await table.rematch(), await sit().rematch()];
  expect(one.setup.seed).toBe(other.setup.seed);
  expect(one.setup.seed).not.toBe(table.setup.seed);
  expect([one, other].map(({ forecaster }) => Boolean(forecaster))).toEqual([true, false]);
});

test('players who are level share a place', async () => {
  const table = sit({ board: 'french', seats: 3, dice: 'manual' });
  table.submit(0, [1, 2]);
  const { ranking } = await Commentary.of(table);
  expect(ranking.map(({ place }) => place)).toEqual([1, 2, 2]);
});

test("the start names the computer's seats, counted from 0", () => {
  expect(startEvent(sit({ seats: 3, bots: 2 })).bots).toEqual([1, 2]);
});
