import { expect, test } from '@jest/globals';
import { playAgain } from '../../src/terminal/suggested-commands.js';
import { sit } from '../support/games.js';

test.each([
  [['normal', 'hard'], '"normal,hard"'],
  [['easy', 'easy'], 'easy'],
  [['normal', 'normal'], undefined],
])('the command that plays levels %j again gives --bot-level as %s', (levels, option) => {
  const players = levels.map((level, seat) => ({ name: `Bot ${seat + 1}`, bot: true, level }));
  const { setup } = sit({ board: 'horses', players });
  expect(/--bot-level (\S+)/.exec(playAgain(setup))?.[1]).toBe(option);
});
