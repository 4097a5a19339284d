import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { readQuestions } from '../../src/node/questions/question-file.js';
import { goose, home } from '../support/cli.js';

function cardsIn(contents, name = 'cards.csv') {
  home.write(name, contents);
  return readQuestions(home.path(name)).cards.map(({ text, answer }) =>
    answer ? `${text} = ${answer}` : text,
  );
}

const TWO = ['Où, déjà? = Là', '7 x 8? = 56'];
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

test.each([
  ['commas', '"Où, déjà?",Là\n7 x 8?,56\n'],
  ['semicolons, with CRLF', 'Où, déjà?;Là\r\n7 x 8?;56\r\n'],
  ['tabs in UTF-16', utf16('Où, déjà?\tLà\r\n7 x 8?\t56')],
  ['Windows-1252', Buffer.from('Où, déjà?;Là\n7 x 8?;56', 'latin1')],
  ['a byte-order mark and a hint', '\ufeffsep=;\nOù, déjà?;Là\n7 x 8?;56'],
  ['a title and blank rows', 'Week 3, maths;\n;\nOù, déjà?;Là\n\n;\n7 x 8?;56\n;\n'],
  ['a title alone', 'Week 3\nOù, déjà?;Là\n7 x 8?;56'],
  ['a title above a header', 'Maths, week 3\n\nQuestion;Answer\nOù, déjà?;Là\n7 x 8?;56'],
  ['a fence and a comment', '```csv\n# Exported: today\nOù, déjà?;Là\n7 x 8?;56\n```\n'],
  ['a quoted line break', '"Où,\r\ndéjà?",Là\r\n7 x 8?,56'],
  ['an empty first column', ';Où, déjà?;Là;\n;7 x 8?;56;'],
  ['numbered rows', '1;Où, déjà?;Là\n2;7 x 8?;56'],
  ['a topic first', 'French;Où, déjà?;Là\nSums;7 x 8?;56'],
  [
    'columns in another order',
    'Nr;Correct answer;Notes;Question\n1;Là;hard;Où, déjà?\n2;56;;7 x 8?',
  ],
  ['blanks after the commas', '"Où, déjà?", Là\n7 x 8?, 56'],
  ...[
    'Question;Réponse',
    'PREGUNTA;RESPUESTA',
    'Domanda;Risposta',
    'Frage:;Lösung:',
    'Vraag;Antwoord',
    'Q;A',
  ].map((header) => [`the header ${header}`, `${header}\nOù, déjà?;Là\n7 x 8?;56`]),
])('%s', (_, contents) => {
  expect(cardsIn(contents)).toEqual(TWO);
});

test.each([
  [
    'Name a red, round fruit.\nSing; then bow.\nHop.',
    ['Name a red, round fruit.', 'Sing; then bow.', 'Hop.'],
  ],
  ['Fragen\nWie viel ist 1,5 + 2?\nUnd 2,5 + 1?', ['Wie viel ist 1,5 + 2?', 'Und 2,5 + 1?']],
  ['Questions\nWhat is it?\nWhy?', ['What is it?', 'Why?']],
  ['1,5 + 1;2,5\n2,5 + 1;3,5', ['1,5 + 1 = 2,5', '2,5 + 1 = 3,5']],
  [
    'Two rivers?,"Rhine;Seine"\nTwo seas?,"Red;Dead"',
    ['Two rivers? = Rhine;Seine', 'Two seas? = Red;Dead'],
  ],
  [
    'Sing a song.\nCapital of Peru?,Lima\n2+2?,4',
    ['Sing a song.', 'Capital of Peru? = Lima', '2+2? = 4'],
  ],
  ['dog, chien\ncat, chat', ['dog = chien', 'cat = chat']],
  ['question,pregunta\nhouse,casa', ['question = pregunta', 'house = casa']],
  ['1,un\n2,deux\n3,trois', ['1 = un', '2 = deux', '3 = trois']],
  ['"Dog" in French?,chien\nA 5" nail?,0', ['"Dog" in French? = chien', 'A 5" nail? = 0']],
  ['Why?', ['Why?']],
])('%j is read as written', (contents, cards) => {
  expect(cardsIn(contents)).toEqual(cards);
});

test.each([
  ['Why?,So\n"Where,There\nWho?,Me', 'line 2: A quote opens here'],
  ['question,answer\n"Two\nlines?",Yes\nRed, round?,Apple', 'line 4: This row has more columns'],
  ['Why?,So\nWho?,Me\nRed, round?,Apple', 'line 3: This row has more columns'],
  ['Why?,So\n,There', 'line 2: The answer "There" has no question'],
  ['Sing.\nHop.\nSay red,green.', 'line 3: "Say red,green." may be one question'],
  ['question,answer\n', 'has no questions'],
  ['', 'has no questions'],
  ['PK\x03\x04', 'pick CSV'],
])('%j is refused with its cause', (contents, cause) => {
  expect(() => cardsIn(contents)).toThrow(cause);
});

test.each(['cards.xlsx', 'cards.ODS'])('%s is to be saved as CSV', (name) => {
  expect(() => cardsIn('', name)).toThrow('pick CSV');
});

test('new says what it read, and writes a sound board with that deck', () => {
  home.write('Sums.csv', 'Maths\nQuestion,Answer\n7 x 8?,56\nCount to ten.,\n');
  expect(goose('new quiz.json --questions Sums.csv').stdout).toMatch(
    /2 cards.*1 with an answer.*7 x 8\? +Answer: 56.*lines 1 and 2/s,
  );
  expect(JSON.parse(home.read('quiz.json')).decks).toEqual({
    Sums: [{ text: '7 x 8?', answer: '56' }, { text: 'Count to ten.' }],
  });
  expect(goose('validate quiz.json --json').last).toMatchObject({ valid: true, warnings: [] });
  expect(goose('odds --ruleset quiz.json --json').last.expectedQuestions).toBeGreaterThan(3);
});

test('a deck too large for a ruleset is refused before anything is written', () => {
  home.write('many.csv', 'What is the longest river of all?,The Nile\n'.repeat(20_000));
  expect(goose('new quiz.json --questions many.csv')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('20,000 cards'),
  });
  expect(existsSync(home.path('quiz.json'))).toBe(false);
});

test.each([
  ['--players 4', '--players has no effect without --minutes'],
  ['--from medici --minutes 10', 'Leave out --minutes'],
  ['--minutes soon', '--minutes needs a number'],
  ['--minutes 1 --players 30', 'The nearest that one can last'],
])('new %s is refused', (options, cause) => {
  expect(goose(`new quiz.json ${options}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});
