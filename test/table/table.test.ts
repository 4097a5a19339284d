import { expect, test } from '@jest/globals';
import { atOnce } from '../../src/base/work.js';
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
