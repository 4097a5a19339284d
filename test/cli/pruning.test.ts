import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { range } from '../../src/base/lists.js';
import { Terminal } from '../support/terminal.js';

async function leftAtOnce() {
  const terminal = new Terminal('play --ruleset french --players Ann,Bob --no-board', {
    cols: 200,
  });
  await terminal.shows('Ann, press Enter');
  await terminal.leave();
  return /saved in (.*)/.exec(terminal.screen)[1];
}

test('of the finished games, the latest ten stay', async () => {
  const folder = dirname(await leftAtOnce());
  const finished = readFileSync('test/fixtures/v1/saves/medici-won.json');
  const names = range(12, 10).map((day) => `2020-01-${day}-00000000.json`);
  for (const name of names) {
    const day = new Date(name.slice(0, 10));
    writeFileSync(join(folder, name), finished);
    utimesSync(join(folder, name), day, day);
  }
  await leftAtOnce();
  const left = readdirSync(folder);
  expect(names.filter((name) => left.includes(name))).toEqual(names.slice(2));
});
