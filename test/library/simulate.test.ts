import { expect, test } from '@jest/globals';
import { simulate } from '../../src/index.js';

test('maxTurns cuts games short', async () => {
  expect(await simulate({ ruleset: 'horses', games: 5, maxTurns: 3, seed: '1' })).toMatchObject({
    unfinished: 1,
    expectedTurns: 3,
  });
});

test('a single strategy plays every seat', async () => {
  const seats = new Set();
  const botLevel = ({ player, choices }) => {
    seats.add(player);
    return choices[0];
  };
  await simulate({ ruleset: 'horses', botLevel, games: 1, seed: '1' });
  expect(seats).toEqual(new Set([0, 1]));
});

test('each interval holds its share, and is as wide as the number of games makes it', async () => {
  const { wins, intervals } = await simulate({ games: 400, seed: '1' });
  expect(intervals).toEqual(
    wins.map((share) => {
      const half = 1.96 * Math.sqrt((share * (1 - share)) / 400);
      return { low: expect.closeTo(share - half, 2), high: expect.closeTo(share + half, 2) };
    }),
  );
});
