import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { sum } from '../../src/base/lists.js';
import { goose, home, startGoose } from '../support/cli.js';
import { ENDLESS, treadmill } from '../support/games.js';

test('odds solves medici, and compares it with a house rule', () => {
  expect(goose('odds --compare roll-for-nines --json').last).toMatchObject({
    method: 'exact',
    wins: [expect.closeTo(0.3895391694, 8), expect.closeTo(0.3821956618, 8)],
    draw: expect.closeTo(0.2282651688, 8),
    expectedTurns: expect.closeTo(41.758645, 6),
    compare: { method: 'exact', draw: 0, houseRules: ['roll-for-nines'] },
  });
  expect(goose('odds --compare roll-for-nines').stdout).toMatch(/Draw +22.83% +0.00% +-22.83/);
});

test.each([
  ['--players 5', 'too many positions'],
  ['--house-rules stakes', 'coins'],
  ['--ruleset horses', 'choices'],
  ['--ruleset endless.json --max-turns 50', 'may never end'],
])('odds %s simulates, and says why', (options, reason) => {
  home.write('endless.json', ENDLESS);
  const { last } = goose(`odds ${options} --games 100 --json`);
  expect(last).toMatchObject({
    method: 'simulated',
    games: 100,
    seed: '1',
    reason: expect.stringContaining(reason),
  });
  expect(sum([...last.wins, last.draw, last.unfinished])).toBeCloseTo(1, 10);
  expect(last.unfinished > 0).toBe(reason === 'may never end');
  expect(last.margin).toBeGreaterThan(0.05);
});

test('simulate repeats by its seed, and draws its charts', () => {
  const run = (seed) => goose(`simulate --games 2000 --seed ${seed}`).stdout;
  const stdout = run(1);
  expect(run(1)).toBe(stdout);
  expect(run(2)).not.toBe(stdout.replace('seed 1', 'seed 2'));
  expect(stdout).toMatch(
    /1st to play wins +\d\d\.\d% \(.*Length in turns.*###.*Where moves end.*\+-----/s,
  );
});

test('moves end in the same places with coins as without', () => {
  const { last } = goose('simulate --games 3000 --seed 1 --compare stakes --purse 1000 --json');
  const [plain, staked] = [last, last.compare].map(({ landings }) =>
    landings.map((count) => count / sum(landings)),
  );
  expect(plain[5]).toBe(0);
  expect(staked).toEqual(plain.map((share) => expect.closeTo(share, 2)));
});

test('wins are in order of play, whichever seat starts', () => {
  const { wins } = goose(
    'simulate --ruleset horses --bot-level easy,normal --first 2 --games 100 --seed 1 --json',
  ).last;
  expect(wins[0]).toBeGreaterThan(0.75);
});

test('a long run shows progress, and Ctrl-C prints what there is so far', async () => {
  const child = startGoose('simulate --games 1000000000 --json');
  const [progress] = await once(child.stderr, 'data');
  child.kill('SIGINT');
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  expect(String(progress)).toMatch(/^Played [\d,]+ of 1,000,000,000 games/);
  expect(status).toBe(130);
  expect(JSON.parse(output).draw).toBeCloseTo(0.228, 1);
});

test('a long game is exact only while rounding cannot spoil it', () => {
  const oddsFor = (finish) => {
    home.write('long.json', treadmill(finish));
    return goose('odds --ruleset long.json --players 1 --games 2 --json').last;
  };
  // Only a 1 and then a 2 pass a pit, so each one makes the game four times as long.
  const [short, longer] = [oddsFor(22), oddsFor(25)];
  expect([short.method, longer.method]).toEqual(['exact', 'exact']);
  expect(longer.expectedTurns / short.expectedTurns).toBeCloseTo(4, 2);
  expect(oddsFor(94)).toMatchObject({
    method: 'simulated',
    unfinished: 1,
    reason: expect.stringContaining('error'),
  });
});

test('simulate names first the space where most moves end', () => {
  const spaces = [{ at: [5, 6, 7, 8], effect: 'jump', to: 13 }];
  home.write('own.json', { finish: 30, overshoot: 'win', spaces });
  expect(goose('simulate --ruleset own.json --games 200 --seed 1').stdout).toContain(
    'The busiest: 13 with',
  );
});
