import { expect, test } from '@jest/globals';
import { range, sum } from '../../../src/base/lists.js';
import { atOnce } from '../../../src/base/work.js';
import { playoutOf } from '../../../src/engine/playout.js';
import { randomStream } from '../../../src/engine/random.js';
import { matrixOf, visitsOf } from '../../../src/games/goose/odds/chain.js';
import { gooseSetups, holdsFor } from '../../support/arbitraries.js';
import { rulesFor, sit } from '../../support/games.js';

const chancesIn = (row) => Object.fromEntries([...row.entries()].filter(([, chance]) => chance));

test('on random boards the visits are those of games played by the rules', () => {
  const games = 400;
  const brief = gooseSetups({ coins: false, longest: 20, mostSeats: 1 }).filter(
    (setup) => !atOnce(visitsOf(sit(setup).setup.rules, 400)).visitsCutAt,
  );
  holdsFor(40, brief, (setup) => {
    const { game, rules } = sit(setup).setup;
    const random = randomStream('1', 'visits');
    const counts = range(games).map(() => {
      const own = range(rules.finish + 1).fill(0);
      const playout = playoutOf(game, rules, ['normal'], ({ events }) =>
        events.forEach(({ type, to }) => type === 'move' && own[to]++),
      );
      playout.begin(game.start(rules, 1, 0).state);
      playout.playTo(Infinity, random);
      return own;
    });
    atOnce(visitsOf(rules, 400)).visits.forEach((visits, space) => {
      const mean = sum(counts.map((own) => own[space])) / games;
      const variance = sum(counts.map((own) => (own[space] - mean) ** 2)) / games;
      expect(Math.abs(mean - visits)).toBeLessThan(4.5 * Math.sqrt(variance / games) + 0.02);
    });
  });
});

test('on random boards each row adds up to 1, and leads only to other rows', () => {
  holdsFor(100, gooseSetups(), (setup) => {
    const { rows } = matrixOf(sit(setup).setup.rules);
    for (const row of rows.values()) {
      expect(sum(row)).toBeCloseTo(1, 12);
      expect(row.filter((chance, space) => chance && !rows.has(space))).toEqual([]);
    }
  });
});

test('a trap keeps a piece, a wait does not, and a goose has no row', () => {
  const { rows, warning } = matrixOf(rulesFor('medici'));
  expect(chancesIn(rows.get(31))).toEqual({ 31: 1 });
  expect(chancesIn(rows.get(63))).toEqual({ 63: 1 });
  expect(rows.get(19)[21]).toBe(1 / 36);
  expect([rows.get(0)[26], rows.get(0)[53]]).toEqual([2 / 36, 2 / 36]);
  expect([1, 5, 6, 42, 58].filter((space) => rows.has(space))).toEqual([]);
  expect(warning).toBeUndefined();
  expect(chancesIn(matrixOf(rulesFor('medici', ['roll-for-nines'])).rows.get(31))).toEqual({
    26: 2 / 36,
    31: expect.closeTo(32 / 36, 12),
    53: 2 / 36,
  });
});

test('only a first roll opens, though a matrix has one row for Start', () => {
  const rules = rulesFor({
    finish: 3,
    dice: { count: 1, sides: 2 },
    overshoot: 'win',
    opening: { when: 'first-roll', jumps: [{ roll: [1], to: 3 }] },
    spaces: [{ at: 2, effect: 'jump', to: 0 }],
  });
  // Half come back to Start, and from there a quarter get through each time.
  expect(atOnce(visitsOf(rules, 1000)).visits).toEqual(
    [2, 1, 2, 1].map((visits) => expect.closeTo(visits, 9)),
  );
  const { rows, warning } = matrixOf(rules);
  expect(rows.get(0)).toEqual([0.5, 0, 0, 0.5]);
  expect(warning).toContain('first roll');
});
