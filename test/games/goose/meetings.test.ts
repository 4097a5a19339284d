import { describe, expect, test } from '@jest/globals';
import { gooseAt } from '../../support/goose.js';

const DRAW = { kind: 'over', winner: null };

describe('ruling 6: only the end of a move meets a player', () => {
  test.each([
    ['sends them to where the mover began', [10, 13], [1, 2], [13, 10]],
    ['even to Start', [0, 12], [4, 2], [12, 0]],
    ['even forwards', [40, 30], [1, 1], [30, 40]],
    ['not on the way', [10, 14], [2, 2], [22, 14]],
    ['and never on Start', [56, 0], [1, 1], [0, 0]],
  ])('%s', (_, before, dice, after) => {
    expect(gooseAt(before).roll(...dice).positions).toEqual(after);
  });
});

describe('ruling 7: a displaced player', () => {
  test('does not wait on the Tavern that the mover left', () => {
    const table = gooseAt([19, 21]).roll(1, 1);
    expect(table.positions).toEqual([21, 19]);
    expect(table.need).toEqual({ kind: 'roll', player: 1 });
  });

  test('stops missing turns', () => {
    const table = gooseAt([16, { position: 19, waits: 2 }]).roll(1, 2);
    expect(table.state.pieces.map(({ waits }) => waits)).toEqual([2, 0]);
  });

  test('is freed from a trap, which holds the newcomer', () => {
    const table = gooseAt([28, 31]).roll(1, 2);
    expect(table).toMatchObject({ positions: [31, 28], need: { kind: 'roll', player: 1 } });
    expect(table.roll(1, 1).need).toEqual({ kind: 'pass', player: 0 });
  });

  test('is held by a trap that the mover left', () => {
    const table = gooseAt([31, 33], { houseRules: ['buy-out'] })
      .choose('buy-out')
      .roll(1, 1);
    expect(table).toMatchObject({
      positions: [33, 31],
      coins: [11, 14],
      need: { kind: 'choice', player: 1 },
    });
  });
});

test.each([
  ['medici', 2],
  ['french', 1],
  ['dutch', 1],
])('ruling 8: on 19 in %s, each of %i missed turns is a turn', (board, turns) => {
  const table = gooseAt([16], { board }).roll(1, 2);
  const missed = [];
  while (table.need.kind === 'pass') missed.push(table.pass().endsTurn);
  expect(missed).toEqual(Array(turns).fill(true));
});

describe('ruling 9: the draw', () => {
  test('comes when everyone is held', () => {
    expect(gooseAt([28, 52]).roll(1, 2).need).toEqual(DRAW);
    expect(gooseAt([28]).roll(1, 2).need).toEqual(DRAW);
    expect(gooseAt([28, 52, 1]).roll(1, 2).need).toEqual({ kind: 'pass', player: 1 });
  });

  test.each(['roll-for-nines', 'short-traps'])('is prevented by %s', (rule) => {
    expect(gooseAt([28, 52], { houseRules: [rule] }).roll(1, 2).need).toEqual({
      kind: 'roll',
      player: 1,
    });
  });
});

describe('retreat', () => {
  const dutch = (...pieces) => gooseAt(pieces, { board: 'dutch' });

  test('undoes a move onto another player, even on Start', () => {
    expect(dutch(10, 22).roll(2, 2).positions).toEqual([10, 22]);
    expect(dutch(56, 0).roll(1, 1).positions).toEqual([56, 0]);
  });

  test('lets a newcomer join a held player, and holds whoever is left alone', () => {
    const table = dutch(28, 31).roll(1, 2);
    expect(table).toMatchObject({ positions: [31, 31], need: { kind: 'roll', player: 1 } });
    expect(table.roll(1, 1).need).toEqual({ kind: 'pass', player: 0 });
  });
});

test('share leaves both pieces on the space', () => {
  expect(gooseAt([10, 13], { board: 'snakes' }).roll(3).positions).toEqual([13, 13]);
});
