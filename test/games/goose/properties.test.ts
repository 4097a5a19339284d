import { expect, test } from '@jest/globals';
import { range, sum } from '../../../src/base/lists.js';
import { everyThrow } from '../../../src/engine/dice.js';
import { routeOf } from '../../../src/games/goose/route.js';
import { plainGooseRules } from '../../../src/games/goose/rules.js';
import { boards, gooseSetups, holdsFor } from '../../support/arbitraries.js';
import { playOn, rulesetOf, sit } from '../../support/games.js';

test('every move on any board ends, on the track, by legs that join up', () => {
  holdsFor(100, boards(20), (board) => {
    const rules = plainGooseRules(rulesetOf(board));
    const isSound = (from, { roll }) => {
      const { legs, end } = routeOf(rules, from, roll, 'free');
      const stops = [from, ...legs.map(({ to }) => to)];
      const joins = legs.every((leg, index) => leg.from === stops[index]);
      return (
        joins && end === stops.at(-1) && stops.every((stop) => stop >= 0 && stop <= board.finish)
      );
    };
    const unsound = range(board.finish).filter(
      (from) => !everyThrow(rules.dice).every((each) => isSound(from, each)),
    );
    expect(unsound).toEqual([]);
  });
});

test('under swap no two pieces share a space, Start aside', () => {
  const swapping = gooseSetups({ fixed: { collision: 'swap' } }).filter(({ seats }) => seats > 1);
  holdsFor(150, swapping, (setup) => {
    const shared = playOn(sit(setup).match, 200).filter(({ state, endsTurn }) => {
      const spaces = state.pieces.map(({ position }) => position).filter((space) => space > 0);
      return endsTurn && new Set(spaces).size < spaces.length;
    });
    expect(shared).toEqual([]);
  });
});

test('coins are conserved, never owed, and all paid out at the end', () => {
  holdsFor(300, gooseSetups({ coins: true }), (setup) => {
    const { match } = sit(setup);
    const holdings = playOn(match, 200).map(({ state }) => [
      state.pot,
      ...state.pieces.map(({ coins }) => coins),
    ]);
    expect(new Set(holdings.map(sum))).toEqual(new Set([setup.seats * setup.amounts.purse]));
    expect(Math.min(...holdings.flat())).toBeGreaterThanOrEqual(0);
    expect(match.state.pot === 0).toBe(match.status !== 'unfinished');
  });
});
