import { readQuestions } from '../../src/node/files/question-file.js';
import { home } from './cli.js';

export function readingOf(contents, name = 'cards.csv', options = {}) {
  home.write(name, contents);
  return readQuestions(home.path(name), options);
}

/** Each as "text [choice|choice] = answer / also". */
export async function cardsIn(...file) {
  const { cards } = (await readingOf(...file)).reading;
  return cards.map(({ text, choices, answer, also = [] }) =>
    [text, choices && `[${choices.join('|')}]`, answer && `= ${[answer, ...also].join(' / ')}`]
      .filter(Boolean)
      .join(' '),
  );
}

export const csvOf = (rows, separator = ',') =>
  rows
    .map((row) =>
      row
        .map((cell) => (/[",;\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell))
        .join(separator),
    )
    .join('\r\n');
