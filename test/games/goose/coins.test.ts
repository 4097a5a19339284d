import { describe, expect, test } from '@jest/globals';
import { GAMES } from '../../../src/catalog/games.js';
import { chooseSetup } from '../../../src/catalog/setup.js';
import { botDecision } from '../../../src/games/goose/state.js';
import { rulesetOf, rulesFor } from '../../support/games.js';
import { gooseAt } from '../../support/goose.js';

const withRule = (rule) => (pieces, options) => gooseAt(pieces, { houseRules: [rule], ...options });
const [stakes, forfeit, buyOut] = ['stakes', 'forfeit', 'buy-out'].map(withRule);
const DRAW = { kind: 'over', winner: null };

describe('ruling 10: purses', () => {
  test('everyone antes one stake', () => {
    expect(stakes([0, 0, 0])).toMatchObject({ coins: [14, 14, 14], state: { pot: 3 } });
    const dear = stakes([0, 0], { amounts: { purse: 20, stake: 3 } });
    expect(dear).toMatchObject({ coins: [17, 17], state: { pot: 6 } });
  });

  test('stakes need two players, and a purse larger than the stake', () => {
    expect(() =>
      chooseSetup(GAMES, rulesetOf('medici'), { houseRules: ['stakes'], players: 1 }),
    ).toThrow('two or more players');
    expect(() => rulesFor('medici', ['stakes'], { purse: 2, stake: 2 })).toThrow(
      'larger than the stake',
    );
  });
});

describe('ruling 11: what a move costs', () => {
  test.each([
    [0, [1, 1], 0],
    [0, [4, 1], 1],
    [0, [4, 2], 1],
    [0, [4, 5], 1],
    [16, [1, 2], 1],
    [28, [1, 2], 1],
    [46, [2, 2], 3],
    [57, [6, 6], 0],
    [60, [3, 4], 2],
  ])('from %i, %j costs %i', (from, dice, cost) => {
    expect(stakes([from, 1]).roll(...dice)).toMatchObject({
      coins: [14 - cost, 14],
      state: { pot: 2 + cost },
    });
  });

  test('a move that is undone, or a hop that is not played, costs nothing', () => {
    expect(stakes([10, 22], { board: 'dutch' }).roll(2, 2).coins).toEqual([14, 14]);
    const board = {
      finish: 20,
      dice: { count: 1 },
      overshoot: 'stay',
      spaces: [{ at: 18, effect: 'repeat' }],
    };
    expect(stakes([14, 1], { board }).roll(4)).toMatchObject({
      positions: [18, 1],
      coins: [14, 14],
    });
  });

  test('nobody pays more than they have', () => {
    expect(stakes([{ position: 46, coins: 2 }, 1, 2]).roll(2, 2).state.pot).toBe(3 + 2);
  });

  test('a displaced player pays only under forfeit', () => {
    expect(stakes([10, 13]).roll(1, 2).coins).toEqual([14, 14]);
    expect(forfeit([10, 13]).roll(1, 2).coins).toEqual([15, 13]);
  });

  test('the mover pays the pot first, so a forfeit can keep them in', () => {
    const table = forfeit([{ position: 10, coins: 1 }, 22]).roll(2, 2);
    expect(table).toMatchObject({ positions: [22, 10], coins: [1, 13], state: { pot: 3 } });
  });
});

describe('ruling 12: going out, and the pay-out', () => {
  test('an empty purse takes the piece off the board, and its turns are skipped', () => {
    const table = stakes([{ position: 0, coins: 1 }, 1, 2]).roll(4, 2);
    expect(table.positions).toEqual([null, 1, 2]);
    expect(table.roll(1, 2).roll(5, 6).need).toEqual({ kind: 'roll', player: 1 });
  });

  test("a forfeit can put a player out on another's turn, and the last one left wins", () => {
    const table = forfeit([10, { position: 13, coins: 1 }]).roll(1, 2);
    expect(table).toMatchObject({
      positions: [13, null],
      coins: [17, 0],
      need: { kind: 'over', winner: 0 },
    });
  });

  test('a winning move may empty the purse', () => {
    const table = stakes([{ position: 55, coins: 1 }, 1]).roll(2, 2);
    expect(table).toMatchObject({ coins: [3, 14], need: { winner: 0 }, state: { pot: 0 } });
  });

  test('a draw deals the pot from the first seat among those left', () => {
    const table = stakes([{ position: 0, coins: 1 }, 52, 28])
      .roll(4, 2)
      .pass()
      .roll(1, 2);
    expect(table).toMatchObject({ need: DRAW, coins: [0, 14 + 3, 13 + 2] });
  });
});

describe('ruling 13: buying out', () => {
  test('costs three stakes, and then the player rolls as usual', () => {
    const table = buyOut([31, 1], { amounts: { stake: 2 } }).choose('buy-out');
    expect(table).toMatchObject({
      endsTurn: false,
      coins: [7, 13],
      need: { kind: 'roll', player: 0 },
    });
    expect(table.roll(3, 6).positions).toEqual([40, 1]);
  });

  test.each([
    [4, 'choice'],
    [3, 'pass'],
  ])('with %i coins the turn is a %s', (coins, kind) => {
    expect(buyOut([{ position: 31, coins }, 1]).need.kind).toBe(kind);
  });

  test('the game is drawn when all are held and none can pay', () => {
    expect(
      buyOut([
        { position: 28, coins: 4 },
        { position: 52, coins: 3 },
      ]).roll(1, 2).need,
    ).toEqual(DRAW);
  });

  test('or after a full round in which all stayed held', () => {
    const table = buyOut([28, 52]).roll(1, 2).choose('stay');
    expect(table.need).toMatchObject({ kind: 'choice', player: 0 });
    expect(table.choose('stay').need).toEqual(DRAW);
  });

  test('with roll-for-nines, whoever stays still rolls, and there is no draw', () => {
    const table = gooseAt([31, 52], { houseRules: ['buy-out', 'roll-for-nines'] });
    table.choose('stay').roll(1, 1).choose('stay').roll(1, 1);
    expect(table.choose('stay').roll(3, 6).positions).toEqual([26, 52]);
  });

  test.each([
    [6, 'buy-out'],
    [5, 'stay'],
  ])('a bot with %i coins says %s', (coins, choice) => {
    const { rules, state } = buyOut([{ position: 31, coins }, 1]);
    expect(botDecision(rules, state)).toBe(choice);
  });
});
