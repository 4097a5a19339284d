import { expect, test } from '@jest/globals';
import { goose, home } from '../support/cli.js';

test.each([
  ['ply', 'Did you mean play?'],
  ['play --sed 1', 'Did you mean --seed?'],
  ['play --seed --json', '--seed needs a value before --json.'],
  ['play --players 0', 'for 1 to 100 players'],
  ['play --players 3x', 'not a number of players'],
  ['play --players Ann,ann', '"ann" is given twice'],
  ['play --players Ann,,Bob', 'A name is empty'],
  ['play --players Ann,Bob --first Bib', 'Did you mean "Bob"?'],
  ['play --first 3', 'There is no seat 3'],
  ['play --max-turns 1e3', 'needs a whole number'],
  ['play --ruleset medci', 'Did you mean "medici"?'],
  ['play --ruleset gone.json', 'Cannot read gone.json: there is no such file'],
  ['play --ruleset huge.json', 'the limit is 1 MB'],
  ['play --house-rules short-trap', 'Did you mean "short-traps"?'],
  ['play --house-rules one-die', 'belongs to Little Horses'],
  ['play --horses 2', '--horses is for Little Horses'],
  ['play --bots 1 --bot-level hard', '--bot-level is for Little Horses'],
  ['play --purse 9', 'no effect without the house rule stakes'],
  ['play --house-rules stakes --buy-out-cost 2', 'without the house rule buy-out'],
  ['play --ruleset horses --house-rules stakes', 'belongs to The Game of the Goose'],
  ['play --ruleset horses --stake 2', '--stake is for The Game of the Goose'],
  ['play --ruleset horses --players 5', 'for 2 to 4 players'],
  ['play --ruleset horses --bot-level easy,easy,hard', '3 levels for 2 seats'],
  ['resume', 'There is no unfinished game'],
  ['odds --players 7 --exact', 'too many positions'],
  ['odds --exact --compare stakes', 'the game has coins'],
  ['new a.json --from medici --finish 9', '--from copies a board as it is'],
  ['print --out board.png', 'must end in .pdf or .svg'],
  ['print --layout floor --out floor.svg', 'SVG holds one'],
  ['print --ruleset horses --layout floor --out floor.pdf', 'Little Horses has no floor layout'],
])('goose %s', (line, cause) => {
  home.write('huge.json', `{}${' '.repeat(1 << 20)}`);
  const { status, stdout, stderr } = goose(line);
  expect({ status, stdout, stderr }).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
  expect(stderr).toMatch(/^.*[.?]\n$/);
});
