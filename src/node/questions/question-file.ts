/** Makes a deck of the spreadsheet that a teacher saved. */
import { extname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { best, groupBy, range } from '../../base/lists.js';
import { folded, printable, withoutAccents } from '../../base/text.js';
import { decode } from '../../json/decode.js';
import { GameError } from '../../language/errors.js';
import { readLimited } from '../files/read.js';
import { badRow, csvRows, type Row } from './csv-rows.js';

export interface QuestionFile {
  cards: { text: string; answer?: string }[];
  /** The lines taken for a title or a header. */
  skipped: number[];
  hasOtherColumns: boolean;
}

const MOST_MEGABYTES = 8;
const WORKBOOK = {
  endings: /^\.(xlsx?|xlsm|f?ods|numbers|docx?|odt|pdf)$/i,
  starts: /^(504b0304|d0cf11e0|25504446)/,
};

/** What a column is called in English, French, Spanish, Italian, German and Dutch. */
const HEADINGS = {
  question:
    /^(questions?|q|prompt|text|front|term|enonces?|recto|preguntas?|enunciados?|domand[ae]|quesit[oi]|fragen?|aufgaben?|vraag|vragen|opgaven?)$/,
  answer:
    /^(answers?|a|solutions?|back|definition|reponses?|verso|respuestas?|solucion(es)?|rispost[ae]|soluzion[ei]|antwort(en)?|loe?sung(en)?|antwoord(en)?|oplossing(en)?)$/,
};
/** Words that a heading may have beside its own: "Correct answer", "La question". */
const FILLERS =
  /\b(the|correct[aeo]?|right|expected|la|bonne|attendue|corretta|esatta|die|richtige|de|het|juiste|goede|optional)\b|\(.*\)|text$|[^a-z]/g;

function columnOf({ cells }: Row, heading: RegExp): number {
  return cells.findIndex((cell) => {
    // A question that happens to be one of these words is still a question.
    if (cell.length > 40 || /[?\d]/.test(cell)) return false;
    const words = withoutAccents(folded(cell));
    return heading.test(words) || heading.test(words.replace(FILLERS, ''));
  });
}

const filled = ({ cells }: Row): string[] => cells.filter((cell) => cell.trim() !== '');

/** A lone letter is a heading only beside the other: "Q, A". */
function isHeader(row: Row): boolean {
  const [question, answer] = [columnOf(row, HEADINGS.question), columnOf(row, HEADINGS.answer)];
  return (
    question >= 0 &&
    (answer >= 0 ||
      (/^\s*(?!text|front|term)\S{3}/i.test(row.cells[question]!) && filled(row).length !== 2))
  );
}

const asks = (text = ''): boolean => /[?=]\s*$/.test(text);

/** How many rows at the top are a title, where there is no header to tell. */
function titleRows(rows: readonly Row[]): number {
  const isTitle = (row: Row): boolean => filled(row).length === 1 && !asks(filled(row)[0]);
  const count = rows.findIndex(
    (row, at) => !isTitle(row) || (at > 0 && row.isAfterBlank && !rows[at + 1]?.isAfterBlank),
  );
  const rest = rows.slice(count);
  if (count < 1 || count > 3) return 0;
  const isSetApart =
    rest[0]!.isAfterBlank && !rest.slice(1).some(({ isAfterBlank }) => isAfterBlank);
  const standsOut =
    !/[.!]\s*$/.test(filled(rows[count - 1]!)[0]!) && rest.length > 1 && !rest.some(isTitle);
  return isSetApart || standsOut ? count : 0;
}

/** Without a header: the first column that has text, unless it only numbers the rows or sorts them. */
function questionColumn(rows: readonly Row[], columns: readonly number[]): number {
  const [first = 0, second] = columns;
  const asking = (column: number): number => rows.filter(({ cells }) => asks(cells[column])).length;
  if (second === undefined) return first;
  const isNumbering =
    rows.length > 1 &&
    rows.every(
      ({ cells }, at) =>
        /^\s*\d+[.)]?\s*$/.test(cells[first] ?? '') && parseInt(cells[first]!) === at + 1,
    );
  if (isNumbering && (columns.length > 2 || asking(second) > 0)) return second;
  return columns.length > 2
    ? best(columns, (column) => Number(asking(column) > rows.length / 2))
    : first;
}

function textOf(file: string): string {
  const bytes = WORKBOOK.endings.test(extname(file))
    ? undefined
    : readLimited(file, MOST_MEGABYTES);
  if (!bytes || WORKBOOK.starts.test(bytes.toString('hex', 0, 4))) {
    throw new GameError('not-csv', { file, isWorkbook: true });
  }
  const text = decode(bytes);
  if (text.includes('\0')) throw new GameError('not-csv', { file, isWorkbook: false });
  // Text from a chat or an export may have a code fence around it, or comments above it.
  const wrapping = /^(```\w*\n)?(# [^?,;\t\n]*[,;\t]*\n)*|\n```\s*$/g;
  // eslint-disable-next-line no-control-regex
  const bare = stripVTControlCharacters(text).replace(/^\ufeff+|\x1a\s*$/g, '');
  // Lines that go keep their ends, so that the others keep their numbers.
  return bare.replace(wrapping, (part) => part.replace(/[^\n]/g, ''));
}

export function readQuestions(file: string): QuestionFile {
  const all = csvRows(textOf(file), file, isHeader);
  const top = all.slice(0, 20);
  const header = top.find((row) => isHeader(row) && filled(row).length > 1) ?? top.find(isHeader);
  const start = header ? all.indexOf(header) + 1 : titleRows(all);
  // Two sheets pasted together have the header twice.
  const rows = all.slice(start).filter(({ cells }) => cells.join() !== header?.cells.join());
  if (rows.length === 0) throw new GameError('no-cards', { file });

  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = range(Math.min(width, 100)).filter((column) =>
    rows.some(({ cells }) => cells[column]?.trim()),
  );
  const isNamed = header !== undefined && filled(header).length > 1;
  const question = isNamed ? columnOf(header, HEADINGS.question) : questionColumn(rows, columns);
  const named = isNamed ? columnOf(header, HEADINGS.answer) : -1;
  const answer = named >= 0 ? named : (columns.find((column) => column > question) ?? question + 1);
  const usualWidth = isNamed
    ? header.cells.length
    : Math.max(
        answer + 1,
        best(
          groupBy(rows, ({ cells }) => String(cells.length)),
          (alike) => alike.length,
        )[0]!.cells.length,
      );

  const cards = rows.flatMap(({ cells, line }) => {
    const [text, reply] = [question, answer].map((column) =>
      printable(cells[column] ?? '').replace(/^="(.*)"$/, '$1'),
    );
    const extra = cells.slice(usualWidth).find((cell) => cell.trim());
    if (extra) throw badRow(file, line, 'extra', extra.trim());
    if (!text && reply) throw badRow(file, line, 'unasked', reply);
    return text ? { text, answer: reply || undefined } : [];
  });
  if (cards.length === 0) throw new GameError('no-cards', { file });
  return {
    cards,
    skipped: all.slice(0, start).map(({ line }) => line),
    hasOtherColumns: columns.some((column) => column !== question && column !== answer),
  };
}
