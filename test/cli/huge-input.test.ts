import { describe, expect, test } from '@jest/globals';
import { range } from '../../src/base/lists.js';
import { goose, home } from '../support/cli.js';
import { treadmill } from '../support/games.js';

const times = (count, text) => Array(count).fill(text).join();
/** A heap far too small for a tree of the file, or for a complaint about each entry. */
const IN_LITTLE_MEMORY = { env: { NODE_OPTIONS: '--max-old-space-size=150' } };

test.each([
  ['unknown keys', `{${range(80_000).map((key) => `"k${key}":1`)}}`, 80_000, 'Unknown key "k0"'],
  ['empty spaces', `{"spaces":[${times(300_000, '{}')}]}`, 300_000, '"at" is missing'],
  [
    'wrong numbers',
    `{"spaces":[{"effect":"trap","at":[${times(200_000, '-1')}]}]}`,
    200_000,
    'not -1',
  ],
  [
    'one space',
    `{"spaces":[{"effect":"trap","at":[${times(400_000, '1')}]}]}`,
    399_999,
    'named twice',
  ],
  ['one key', `{${times(80_000, '"finish":9')}}`, 79_999, 'given twice'],
  ['syntax errors', `[${'1\n'.repeat(400_000)}]`, 399_999, 'A comma is missing'],
])(
  'of a ruleset full of %s, twenty problems are shown and the rest counted',
  (_, text, count, first) => {
    home.write('huge.json', text);
    const { status, stderr, last } = goose('validate huge.json --json', '', IN_LITTLE_MEMORY);
    const lines = stderr.trimEnd().split('\n');
    expect([status, lines.length, last.problems.length, last.problemCount]).toEqual([
      2,
      21,
      20,
      count,
    ]);
    expect(lines[0]).toContain(first);
    expect(lines[20]).toBe(`The file has ${(count - 20).toLocaleString('en')} more problems.`);
  },
);

describe('a huge save', () => {
  function write(changes, inputs) {
    home.write('long.json', treadmill(200));
    goose('play --ruleset long.json --dice manual --save a.json');
    const head = JSON.stringify({
      ...JSON.parse(home.read('a.json')),
      ...changes,
      inputs: undefined,
    });
    home.write('a.json', `${head.slice(0, -1)},"inputs":[${inputs}]}`);
  }

  test.each([
    ['impossible rolls', times(2e6, '[1,1]'), 'In turn 1: The dice cannot show [1,1].'],
    ['what are no inputs', times(2e6, '1'), 'The file has 1,999,999 more problems.'],
    ['nested lists', times(2e6, '[[1]]'), 'holds far more than any game'],
  ])('of %s is refused in little memory', (_, inputs, cause) => {
    write({}, inputs);
    expect(goose('resume a.json', '', IN_LITTLE_MEMORY)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });

  test('that is legal is played to its end in little memory', () => {
    write({ turns: 1e6, status: 'won' }, times(1e6, '[1]'));
    expect(goose('resume a.json', '', IN_LITTLE_MEMORY).stderr).toContain(
      'marked won, but its game is unfinished',
    );
  });

  test('that is mostly blanks opens, with the blanks of its seed kept', () => {
    const seed = `a${' '.repeat(2000)}b`;
    write({ turns: 1, seed }, `${' '.repeat(20e6)}[1]`);
    expect(goose('replay a.json --json', '', IN_LITTLE_MEMORY).events[0].seed).toBe(seed);
  });
});

test('an endless line of standard input is refused, with its number', () => {
  const under = ['sh', '-c', '(echo 1 2; echo; cat /dev/zero) | "$@"', 'sh'];
  expect(goose('play --dice manual --json', '', { under })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^Standard input, line 3: it is longer than 100,000.*\n$/),
  });
});

test('a board with a huge name is judged and drawn', () => {
  const name = 'é鵝'.repeat(90_000);
  home.write('huge.json', { name, spaces: [{ at: [5, 9], name, effect: 'repeat' }] });
  expect(goose('validate huge.json').stdout).toMatch(/START.*is sound/s);
});
