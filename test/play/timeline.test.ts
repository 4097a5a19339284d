import { afterEach, expect, jest, test } from '@jest/globals';
import { whenAborted } from '../../src/base/changes.js';
import { Commentary } from '../../src/play/commentary.js';
import { Tempo } from '../../src/terminal/play/tempo.js';
import { sit } from '../support/games.js';
import { QUIZ } from '../support/hosting.js';

afterEach(() => void jest.useRealTimers());

async function cuesAfter(board, inputs, seen = 'nothing') {
  const table = sit({ board, seats: 1, dice: 'manual' });
  const step = inputs.map((input) => table.match.apply(input)).at(-1);
  return [...(await Commentary.of(table)).cues(step, seen)];
}

test('the dice tumble and settle, the piece hops, and then the turn is told', async () => {
  const cues = await cuesAfter('french', [[1, 3]]);
  const kindOf = ({ motion, sentence, dice }) =>
    sentence ? 'told' : 'tumble' in motion ? 'tumble' : dice ? 'settle' : 'hop';
  expect([...new Set(cues.map(kindOf))]).toEqual(['tumble', 'settle', 'hop', 'told']);
  expect(cues.at(-1)).toMatchObject({
    dice: [1, 3],
    milliseconds: 0,
    state: { pieces: [{ position: 4 }] },
  });
});

test.each([
  ['nothing', [false, true]],
  ['question', [true]],
  ['answer', []],
])('of a card of which %s was seen, the rest is shown', async (seen, haveAnswers) => {
  const cues = (await cuesAfter(QUIZ, [[2], 'right'], seen)).filter(({ placard }) => placard);
  expect(cues.map(({ placard }) => !!placard.answer)).toEqual(haveAnswers);
});

test('a longer task stays for longer, and is then taken away', async () => {
  const task = (text) => cuesAfter({ spaces: [{ at: 3, effect: 'task', text }] }, [[1, 2]]);
  const [short, long] = [await task('Hop'), await task('Hop on one leg')];
  expect([short, long].map((cues) => cues.at(-2).milliseconds)).toEqual([1770, 2760]);
  expect(long.at(-1).placard).toBeUndefined();
});

test.each([
  ['slow', 2800],
  ['normal', 1000],
  ['fast', 400],
  ['instant', 0],
])('at the speed %s, a second of cues takes %i ms', async (speed, milliseconds) => {
  jest.useFakeTimers();
  const began = performance.now();
  const waiting = new Tempo({ arrival: whenAborted }, speed, () => {}).wait(1000);
  await jest.runAllTimersAsync();
  await waiting;
  expect(performance.now() - began).toBeCloseTo(milliseconds, -1);
});
