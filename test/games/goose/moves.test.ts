import { describe, expect, test } from '@jest/globals';
import { eventsOf } from '../../support/games.js';
import { gooseAt } from '../../support/goose.js';

const pathOf = (table) => eventsOf(table, 'move').map(({ to }) => to);

test.each([
  [0, [4, 2], [6, 12]],
  [0, [4, 1], [5, 10]],
  [0, [5, 4], [53]],
  [10, [2, 2], [14, 18, 22]],
  [46, [2, 2], [50, 54, 58, 0]],
  [51, [4, 4], [59, 59, 51]],
  [57, [6, 6], [57]],
  [60, [1, 2], [63]],
  [60, [3, 4], [59, 52]],
  [60, [6, 6], [54, 42, 30]],
  [61, [5, 6], [54, 43]],
  [62, [1, 4], [59, 54, 49]],
])('medici: from %i, %j goes by %j', (from, dice, path) => {
  const table = gooseAt([from, 1]).roll(...dice);
  expect(pathOf(table)).toEqual(path);
  expect(table.positions).toEqual([path.at(-1), 1]);
  expect(table.need).toEqual(
    path.at(-1) === 63 ? { kind: 'over', winner: 0 } : { kind: 'roll', player: 1 },
  );
});

describe('ruling 1: the opening throws', () => {
  test.each([
    [[3, 6], [], 26],
    [[6, 3], [], 26],
    [[4, 5], [], 53],
    [[3, 6], ['opening-25'], 25],
    [[4, 5], ['opening-25'], 53],
  ])('%j with %j leads to %i', (dice, houseRules, to) => {
    expect(gooseAt([0], { houseRules }).roll(...dice).positions).toEqual([to]);
  });

  test('count whenever a medici piece is on Start, and nowhere else', () => {
    expect(gooseAt([{ position: 0, hasRolled: true }]).roll(3, 6).positions).toEqual([26]);
    expect(gooseAt([1]).roll(3, 6).positions).toEqual([10]);
  });

  test('leave their spaces ordinary', () => {
    expect(pathOf(gooseAt([20]).roll(3, 3))).toEqual([26]);
  });
});

describe('ruling 2: french as printed', () => {
  const french = (...pieces) => gooseAt(pieces, { board: 'french' });

  test('a first 4+5 follows the geese to 36', () => {
    expect(pathOf(french(0).roll(4, 5))).toEqual([9, 18, 27, 36]);
  });

  test("6+3 leads to 26 on each player's own first roll only", () => {
    expect(french(0, 0).roll(1, 1).roll(6, 3).positions).toEqual([2, 26]);
    expect(french({ position: 0, hasRolled: true }).roll(6, 3).positions).toEqual([36]);
  });

  test.each([
    [33, 37],
    [45, 49],
    [34, 36],
    [56, 1],
    [40, 30],
  ])('from %i, 1+1 ends on %i', (from, to) => {
    expect(french(from).roll(1, 1).positions).toEqual([to]);
  });
});

describe('ruling 4: geese keep the direction of travel', () => {
  test('a piece going backwards stops at Start', () => {
    const board = { finish: 8, spaces: [{ at: 4, effect: 'repeat' }] };
    expect(pathOf(gooseAt([2], { board }).roll(5, 5))).toEqual([4, 0]);
  });

  test('a goose on every space still ends the move', () => {
    const board = { finish: 10, spaces: [{ at: [1, 2, 3, 4, 5, 6, 7, 8, 9], effect: 'repeat' }] };
    expect(pathOf(gooseAt([0], { board }).roll(1, 2))).toEqual([3, 6, 9, 8, 5, 2, 0]);
  });
});

describe('ruling 5: a jump ends the movement', () => {
  const jumpOnto = (destination, rollAgain = false) => {
    const spaces = [
      { at: 10, effect: 'jump', to: 20, rollAgain },
      ...destination.map((effect) => ({ at: 20, ...effect })),
    ];
    return gooseAt([7, 1], { board: { spaces } }).roll(1, 2);
  };

  test.each([{ effect: 'repeat' }, { effect: 'jump', to: 10 }])('%j does not act', (effect) => {
    expect(pathOf(jumpOnto([effect]))).toEqual([10, 20]);
  });

  test.each([{ effect: 'trap' }, { effect: 'wait', turns: 1 }])('%j does', (effect) => {
    expect(jumpOnto([effect]).roll(1, 1).need).toEqual({ kind: 'pass', player: 0 });
  });

  test('rollAgain gives another turn, which a wait makes a missed one', () => {
    expect(jumpOnto([], true)).toMatchObject({ endsTurn: true, need: { kind: 'roll', player: 0 } });
    const waiting = jumpOnto([{ effect: 'wait', turns: 1 }], true);
    expect(waiting.need).toEqual({ kind: 'pass', player: 0 });
    expect(waiting.pass().need).toEqual({ kind: 'roll', player: 1 });
  });

  test('a jump to the finish wins', () => {
    expect(gooseAt([77], { board: 'snakes' }).roll(3).need).toEqual({ kind: 'over', winner: 0 });
  });
});

describe('past the finish', () => {
  const board = (overshoot) => ({
    finish: 20,
    dice: { count: 1 },
    overshoot,
    spaces: [{ at: 18, effect: 'repeat' }],
  });

  test.each([
    ['bounce', 17, 6, [17]],
    ['stay', 17, 6, []],
    ['stay', 14, 4, [18]],
    ['win', 17, 6, [20]],
    ['win', 14, 4, [18, 20]],
  ])('%s: from %i, a %i goes by %j', (overshoot, from, die, path) => {
    expect(pathOf(gooseAt([from], { board: board(overshoot) }).roll(die))).toEqual(path);
  });

  test('a roll that is not played does not begin a wait again', () => {
    const waiting = { ...board('stay'), spaces: [{ at: 18, effect: 'wait', turns: 2 }] };
    expect(gooseAt([18], { board: waiting }).roll(6).need.kind).toBe('roll');
  });
});
