import { describe, expect, test } from '@jest/globals';
import { everyThrow } from '../../../src/engine/dice.js';
import { atOnce } from '../../../src/engine/work.js';
import { exactOdds, obstacleTo, ORDINARY_EFFORT } from '../../../src/games/exact-odds.js';
import { simulate } from '../../../src/games/findings.js';
import { forecasterFor } from '../../../src/games/forecast.js';
import { DRAWN, ROLLS_AGAIN, TurnTable, WON } from '../../../src/games/goose/odds/turn-table.js';
import { throwsOf } from '../../../src/games/goose/throws.js';
import { range, sum } from '../../../src/lists.js';
import { gooseSetups, holdsFor } from '../../support/arbitraries.js';
import { ENDLESS, playOn, rulesFor, sit } from '../../support/games.js';

const solved = (rules, seats) => atOnce(exactOdds(rules, seats, ORDINARY_EFFORT));
const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));

// snakes: Althoen, King and Schilling give 39.2. dutch: computed from the model that Groote,
// Wiedijk and Zantema ship with the mCRL2 toolset.
test.each([
  ['dutch', [0.3936251, 0.3799853], 0.2263896, 40.62471],
  ['dutch', [0.3459598, 0.3328994, 0.3211408], 0, 58.69682],
  ['medici', [0.3895392, 0.3821957], 0.2282652, 41.75865],
  ['snakes', [1], 0, 39.22512],
])('%s is won %j', (name, wins, draw, turns) => {
  expect(solved(rulesFor(name), wins.length)).toEqual({
    wins: near(wins, 7),
    draw: expect.closeTo(draw, 7),
    expectedTurns: expect.closeTo(turns, 5),
  });
});

/** The odds by brute force: every way the dice can fall, through the engine's own turn. */
function byEngine(game, from = game.start(0).state) {
  const throws = everyThrow(game.dice);
  const allWays = sum(throws.map(({ ways }) => ways));
  const nodes = new Map();
  const nodeOf = (state) => {
    const key = JSON.stringify({ ...state, heldTurns: 0 });
    if (!nodes.has(key)) nodes.set(key, { state, need: game.need(state) });
    return nodes.get(key);
  };
  const successors = ({ state, need }) =>
    need.kind === 'pass'
      ? [[nodeOf(game.pass(state).state), 1]]
      : throws.map(({ roll, ways }) => [nodeOf(game.roll(state, roll).state), ways / allWays]);

  const odds = { wins: range(game.seats).fill(0), draw: 0, expectedTurns: 0 };
  for (let now = new Map([[nodeOf(from), 1]]); sum([...now.values()]) > 1e-12;) {
    const next = new Map();
    for (const [node, share] of now) {
      odds.expectedTurns += share;
      for (const [after, chance] of (node.successors ??= successors(node))) {
        if (after.need.kind !== 'over') next.set(after, (next.get(after) ?? 0) + share * chance);
        else if (after.need.winner === null) odds.draw += share * chance;
        else odds.wins[after.need.winner] += share * chance;
      }
    }
    now = next;
  }
  return odds;
}

describe('on random rulesets', () => {
  const solvable = (options) =>
    gooseSetups({ coins: false, ...options }).filter(
      (setup) => solved(sit(setup).rules, setup.seats).expectedTurns < 60,
    );

  test("the turn table makes the engine's turns", () => {
    holdsFor(200, gooseSetups({ coins: false }), (setup) => {
      const { rules, match } = sit({ ...setup, first: 0 });
      const table = new TurnTable(rules);
      const encoded = ({ pieces }) => Int32Array.from(pieces, (piece) => table.encode(piece));
      const [byTable, byRules] = [[], []];
      for (const { before } of playOn(match, 30)) {
        throwsOf(rules).forEach(({ roll }, kind) => {
          const { game } = match;
          const { state, events } =
            game.need(before).kind === 'pass' ? game.pass(before) : game.roll(before, roll);
          const pieces = encoded(before);
          const result = table.turn(pieces, before.current, kind);
          byTable.push(
            `${pieces} ${{ [WON]: 'win', [DRAWN]: 'draw', [ROLLS_AGAIN]: 'roll-again' }[result]}`,
          );
          byRules.push(
            `${encoded(state)} ${events.find(({ type }) => /win|draw|again/.test(type))?.type}`,
          );
        });
      }
      expect(byTable).toEqual(byRules);
    });
  });

  test('the solver agrees with the engine to 1e-7', () => {
    holdsFor(60, solvable({ longest: 9, mostSeats: 3 }), (setup) => {
      const { rules, match } = sit(setup);
      const { wins, draw, expectedTurns } = byEngine(match.game);
      expect(solved(rules, setup.seats)).toEqual({
        wins: near(wins, 7),
        draw: expect.closeTo(draw, 7),
        expectedTurns: expect.closeTo(expectedTurns, 7),
      });
    });
  });

  test('the simulator agrees with the solver', () => {
    holdsFor(30, solvable({ longest: 20, mostSeats: 3 }), (setup) => {
      const { rules, match, setup: variant } = sit(setup);
      const subject = {
        variant,
        rules,
        game: match.game,
        players: variant.players,
        first: setup.seats - 1,
      };
      const [found] = atOnce(simulate([subject], { seed: setup.seed, games: 4000, maxTurns: 1e5 }));
      const { wins, draw, expectedTurns } = solved(rules, setup.seats);
      // Each bound is over four standard errors.
      const gaps = [...wins, draw].map((share, at) =>
        Math.abs(share - [...found.wins, found.draw][at]),
      );
      expect(Math.max(...gaps)).toBeLessThan(0.035);
      expect(Math.abs(found.expectedTurns / expectedTurns - 1)).toBeLessThan(0.1);
    });
  });

  test('the forecast in mid-game agrees with the engine', () => {
    holdsFor(30, solvable({ longest: 9, mostSeats: 3 }), (setup) => {
      const sitting = sit({ ...setup, first: setup.seats - 1 });
      const { before } = playOn(sitting.match, 3).at(-1);
      const { wins, draw } = byEngine(sitting.match.game, before);
      expect(forecasterFor(sitting)(before)).toEqual({
        method: 'exact',
        wins: near(wins, 7),
        draw: expect.closeTo(draw, 7),
      });
    });
  });
});

test('a game that may never end is not solved', () => {
  expect(solved(rulesFor(ENDLESS), 2)).toEqual({ reason: 'the game may never end' });
});

test.each([
  ['medici', [], 4, 'too many positions'],
  ['medici', [], 100, 'more positions than any memory holds'],
  ['medici', ['stakes'], 2, 'coins'],
  ['horses', [], 2, 'choices'],
])('%s with %j for %i is judged unsolvable before any work', (name, houseRules, seats, reason) => {
  expect(obstacleTo(rulesFor(name, houseRules), seats, ORDINARY_EFFORT)).toContain(reason);
});
