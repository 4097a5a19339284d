import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import Ajv from 'ajv';
import { range } from '../../src/base/lists.js';
import { BUILT_IN, GAMES } from '../../src/catalog/games.js';
import { rulesetJsonSchema } from '../../src/catalog/ruleset.js';
import { boardWarnings } from '../../src/games/goose/board-warnings.js';
import { starterBoard } from '../../src/games/goose/design/starter-board.js';
import { boards, holdsFor } from '../support/arbitraries.js';
import { ENDLESS, rulesetIn, rulesetOf, rulesFor } from '../support/games.js';

const CLEAN = `{
  "name": "Zoë’s garden",
  "finish": 30,
  "firstPlayer": "roll",
  "spaces": [{ "at": [5, 9], "effect": "jump", "to": 12, "rollAgain": true }]
}`;

test('a file may leave everything out', () => {
  expect(rulesetIn('{}').written).toEqual({
    version: 1,
    name: 'test',
    game: 'goose',
    finish: 63,
    dice: { count: 2, sides: 6 },
    firstPlayer: 'listed',
    overshoot: 'bounce',
    collision: 'swap',
    opening: { when: 'at-start', jumps: [] },
    spaces: [],
  });
});

test.each([
  ['a byte-order mark', `\ufeff${CLEAN}`],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(CLEAN.replace('’', '\x92'), 'latin1')],
  ['separate accents', CLEAN.normalize('NFD')],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['comments', `// mine\n${CLEAN.replace('30', '30 /* long */')}`],
  ['trailing commas', CLEAN.replace('9]', '9,]').replace('}]', ',},],')],
  [
    'other case and spaces',
    CLEAN.replace('"jump"', '" JUMP "').replace('firstPlayer', ' FirstPLAYER'),
  ],
  ['full-width letters', CLEAN.replace('jump', 'ｊｕｍｐ')],
  ['numbers in quotes', CLEAN.replace(/\d+|true/g, '"$&"')],
  ['a $schema', CLEAN.replace('{', '{ "$schema": "./a.json",')],
])('%s reads as the clean file does', (_, contents) => {
  expect(rulesetIn(contents)).toEqual(rulesetIn(CLEAN));
  expect(rulesetIn(contents).name).toBe('Zoë’s garden');
});

test('names stay text, without their control characters', () => {
  expect(rulesetOf({ name: '007' }).name).toBe('007');
  expect(rulesetOf({ name: 'A\x1b[2J\nB\u202e\x9b' }).name).toBe('A [2J B');
});

const space = (entry) => ({ spaces: [{ at: 5, ...entry }] });
const opening = (...rolls) => ({ opening: { jumps: rolls.map((roll) => ({ roll, to: 9 })) } });

/** Faults that the JSON Schema can see too. */
const PLAIN_FAULTS = [
  [{ finsh: 30 }, 'Unknown key "finsh". Did you mean "finish"?'],
  [{ finish: 1001 }, '"finish" must be a whole number from 2 to 1,000, not 1001.'],
  [{ finish: 30.5 }, 'not 30.5.'],
  [{ version: 2 }, 'needs a later release'],
  [{ game: 'chess' }, '"game" must be "goose" or "horses", not "chess".'],
  [{ dice: { count: 5 } }, '"count" must be a whole number from 1 to 4'],
  [{ dice: { sides: 1 } }, '"sides" must be a whole number from 2 to 20'],
  [{ overshoot: 'bonce' }, 'Did you mean "bounce"?'],
  [space({}), 'This space has only its number.'],
  [space({ effect: 'jump' }), 'A jump needs "to" or "by".'],
  [space({ effect: 'repeat', turns: 2 }), '"turns" belongs to a wait, not to a repeat.'],
  [space({ effect: 'wait', turns: 101 }), 'from 1 to 100, not 101.'],
  [{ game: 'horses', finish: 30 }, 'Unknown key "finish".'],
  [[], 'The file must be an object'],
];

describe('a fault is named', () => {
  test.each([
    ...PLAIN_FAULTS,
    [space({ effect: 'trap', picture: 'dragn' }), 'Did you mean "dragon"?'],
    [space({ effect: 'jump', to: 64 }), '"to" must be a whole number from 0 to 63'],
    [space({ at: [5, 63], effect: 'trap' }), 'The finish cannot have an effect.'],
    [space({ at: [5, 5], effect: 'trap' }), 'Space 5 is named twice.'],
    [opening([3, 7]), 'from 1 to 6, not 7.'],
    [opening([3]), 'a list of 2 faces'],
    [opening([3, 6], [6, 3]), 'The opening throw 3+6 is named twice.'],
    [{ game: 'horses', dice: { count: 1 } }, 'One die cannot show a double'],
  ])('%j', (board, message) => {
    expect(() => rulesetOf(board)).toThrow(message);
  });

  test.each([
    ['', 'line 1: The file is empty.'],
    [CLEAN.slice(0, 60), 'The file ends too soon'],
    [CLEAN.replace('30,', '30'), 'test.json, line 4: A comma is missing before "firstPlayer".'],
    [
      CLEAN.replace('"firstPlayer": "roll"', '"Finish": 20'),
      'line 4: The key "finish" is given twice.',
    ],
    [CLEAN.replace('12', '31').replaceAll('\n', '\r\n'), 'line 5: "to" must be'],
    ['{"__proto__": {"finish": 9}}', 'Unknown key "__proto__".'],
    ['['.repeat(100_000), 'nested more than 32 deep'],
  ])('in malformed file %#', (text, message) => {
    expect(() => rulesetIn(text)).toThrow(message);
  });
});

describe('a board is refused', () => {
  test('if the finish cannot be reached', () => {
    const wall = { dice: { count: 1 }, spaces: [{ at: range(6, 10), effect: 'jump', to: 0 }] };
    expect(() => rulesFor(wall)).toThrow('none gets beyond space 9');
  });

  test('if a piece can come to a dead end', () => {
    expect(() => rulesFor({ finish: 10, overshoot: 'stay' })).toThrow(
      'space 9 can never reach the finish',
    );
  });

  test('by the house rules chosen', () => {
    const wall = { dice: { count: 1 }, spaces: [{ at: range(6, 10), effect: 'trap' }] };
    expect(() => rulesFor(wall)).toThrow('cannot be played');
    expect(rulesFor(wall, ['short-traps']).finish).toBe(63);
    expect(rulesFor(wall, ['buy-out']).finish).toBe(63);
    expect(rulesFor(ENDLESS).finish).toBe(8);
  });
});

describe('the JSON Schema', () => {
  const shipped = JSON.parse(readFileSync('ruleset.schema.json', 'utf8'));
  const accepts = new Ajv({ strict: false }).compile(shipped);

  test('is the one that `npm run schema` writes', () => {
    expect(shipped).toEqual(rulesetJsonSchema(GAMES));
  });

  test('accepts the built-in rulesets, and random ones', () => {
    const isAccepted = (name) => accepts(JSON.parse(readFileSync(`rulesets/${name}.json`, 'utf8')));
    expect(BUILT_IN.filter(isAccepted)).toEqual(BUILT_IN);
    holdsFor(50, boards(40), (board) => accepts(board));
  });

  test("asks a bare space for something to show, and for no effect's keys", () => {
    const strict = new Ajv({ strict: false, allErrors: true }).compile(shipped);
    strict(space({}));
    expect(strict.errors.flatMap(({ params }) => params.missingProperty ?? [])).toEqual([
      'effect',
      'name',
      'picture',
      'text',
    ]);
  });

  test('refuses what the loader does', () => {
    expect(PLAIN_FAULTS.filter(([board]) => accepts(board))).toEqual([]);
  });
});

describe.each([1, 2, 3, 4])('a starter board for %i dice', (dice) => {
  test('is playable at every size', () => {
    for (const finish of [...range(30, 2), 63, 200]) {
      expect(rulesFor(starterBoard(finish, { count: dice, sides: 6 })).finish).toBe(finish);
    }
  });

  test.each([30, 63, 100])('of %i has geese, a bridge, a wait and props, and no flaw', (finish) => {
    const board = starterBoard(finish, { count: dice, sides: 6 });
    expect(board.spaces.map(({ name }) => name)).toEqual(['Goose', 'Bridge', 'Pillow', 'Maze']);
    expect(board.spaces.every(({ prop, needs }) => prop && needs)).toBe(true);
    expect(boardWarnings(rulesFor(board))).toEqual([]);
  });
});
