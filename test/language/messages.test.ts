import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import english from '../../src/language/en.js';
import { say } from '../../src/language/say.js';

const keysOf = (group) =>
  Object.entries(group).flatMap(([key, entry]) =>
    typeof entry === 'string' ? [key] : keysOf(entry),
  );

test('the source names every message', () => {
  const source = readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.ts') && !/\ben\.ts$/.test(file))
    .map((file) => readFileSync(`src/${file}`, 'utf8'))
    .join();
  expect(keysOf(english).filter((key) => !new RegExp(`[.']${key}\\b`).test(source))).toEqual([]);
});

test('numbers, plurals, places and lists are written out', () => {
  expect([1, 1200].map((coins) => say.match.pot({ coins }))).toEqual([
    'The pot holds 1 coin.',
    'The pot holds 1,200 coins.',
  ]);
  expect([1, 12, 22, 103].map((place) => say.match.placed({ place, whereabouts: '' }))).toEqual([
    '1st: ',
    '12th: ',
    '22nd: ',
    '103rd: ',
  ]);
  expect(say.match.playing({ players: ['{a}', '`${b}`', '#'] })).toBe(
    'Playing: {a}, `${b}` and #.',
  );
});
