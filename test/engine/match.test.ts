import { describe, expect, test } from '@jest/globals';
import { atOnce } from '../../src/base/work.js';
import { undone } from '../../src/engine/history.js';
import { findSeat, seatPlayers } from '../../src/engine/players.js';
import { playOn, sit } from '../support/games.js';

const rollsIn = ({ inputs }) => inputs.filter(Array.isArray);

describe('ruling 3: the roll-off', () => {
  test('only those tied for highest roll again, and then play goes in seat order', () => {
    const { match } = sit({ seats: 3, dice: 'manual' });
    const rolls = [
      [4, 4],
      [1, 2],
      [6, 2],
      [1, 1],
      [1, 2],
      [1, 1],
      [1, 2],
      [2, 2],
    ];
    expect(rolls.map((roll) => match.apply(roll).player)).toEqual([0, 1, 2, 0, 2, 2, 0, 1]);
    expect(match.turns).toBe(3);
  });

  test.each([
    [{ board: 'french' }, 0],
    [{ first: 1 }, 1],
    [{ seats: 1 }, 0],
  ])('is left out with %j', (setup, player) => {
    expect(sit(setup).match).toMatchObject({ isRollingOff: false, need: { player } });
  });
});

test("a seed's rolls are the same whatever the game, the seats and the bots' thinking", () => {
  const easy = seatPlayers(0, 3).map((player) => ({ ...player, level: 'easy' }));
  const [plain, ...others] = [
    {},
    { seats: 4, bots: 2, houseRules: ['buy-out'] },
    { board: 'horses', players: easy },
  ].map((setup) => {
    const { match } = sit({ seed: '2', ...setup });
    playOn(match);
    return rollsIn(match).slice(0, 20);
  });
  expect(plain).toHaveLength(20);
  expect(others).toEqual([plain, plain]);
});

test('beside typed dice, bots roll the seeded ones', () => {
  const { match } = sit({ board: 'french', bots: 1, dice: 'manual' });
  match.apply([1, 1]);
  match.advance();
  expect(match.inputs[1]).toEqual(sit().match.advance().notices[0].dice);
});

describe('undo', () => {
  test("takes back a person's typed roll and what the bots did since, so it can be corrected", () => {
    const { match } = sit({ board: 'french', bots: 1, dice: 'manual' });
    match.apply([1, 1]);
    match.advance();
    const earlier = atOnce(undone(match));
    expect(earlier).toMatchObject({ turns: 0, inputs: [] });
    expect(atOnce(undone(earlier))).toBeUndefined();
    expect(earlier.apply([1, 2]).state.pieces[0].position).toBe(3);
  });

  test('gives back a seat that was handed over', () => {
    const { match } = sit({ board: 'french' });
    match.apply({ handOver: 0 });
    expect(match.awaitsPerson).toBe(false);
    expect(atOnce(undone(match)).awaitsPerson).toBe(true);
  });
});

test("bots keep clear of people's names, and a seat is found by name or number", () => {
  const players = seatPlayers(['Ann', 'bot 1'], 2);
  expect(players.map(({ name }) => name)).toEqual(['Ann', 'bot 1', 'Bot 2', 'Bot 3']);
  expect(['ANN', '2', 'bot 3'].map((typed) => findSeat(players, typed))).toEqual([0, 1, 3]);
});
