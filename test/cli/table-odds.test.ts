import { expect, test } from '@jest/globals';
import { goose } from '../support/cli.js';
import { KEY, Terminal } from '../support/terminal.js';

const GAME = 'play --ruleset french --players Ann,Bob --dice manual --odds';

test('the chances on the screen follow the game', async () => {
  const { wins } = goose(`${GAME} --json`, '5 4\n').events.find(({ type }) => type === 'odds');
  const terminal = new Terminal(`${GAME} --no-color --no-save`);
  const before = await terminal.shows('Ann, type your roll');
  const after = await terminal.press(`5 4${KEY.enter}`, 'Bob, type your roll');
  const chances = wins.map((share) => `${Math.round(100 * share)}%`);
  expect(before.match(/\d+%/g)).not.toEqual(chances);
  expect(after.match(/\d+%/g)).toEqual(chances);
});
