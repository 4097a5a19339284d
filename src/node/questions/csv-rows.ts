/** Reads the rows of a file that a spreadsheet saved, whatever it put between the columns. */
import { parse } from 'csv-parse/sync';
import { best } from '../../base/lists.js';
import { GameError } from '../../language/errors.js';

export interface Row {
  /** Where it begins, from 1. */
  line: number;
  /** As written, but for their quotes. */
  cells: string[];
  isAfterBlank: boolean;
}

export const badRow = (file: string, line: number, fault: string, text = ''): GameError =>
  new GameError('bad-cards', { file, line, fault, text });

const DELIMITERS = ['\t', ';', ','];
/** No cell holds this, so each row is one cell. */
const NO_DELIMITER = '\0';
const ENDS_SENTENCE = /[?!.:=…)"»]\s*$/;

interface Reading {
  delimiter: string;
  rows: Row[];
  /** The line of a quote that never closes. */
  openQuote?: number;
}

function readWith(text: string, delimiter: string): Reading {
  const rows: Row[] = [];
  let [line, isAfterBlank] = [1, false];
  const onRecord = (cells: string[]): null => {
    const isBlank = cells.every((cell) => cell.trim() === '');
    if (!isBlank) rows.push({ line, cells, isAfterBlank });
    isAfterBlank = isBlank;
    line += cells.join('').split('\n').length;
    return null;
  };
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_quotes: true,
      relax_column_count: true,
      on_record: onRecord,
    });
  } catch {
    return { delimiter, rows, openQuote: line };
  }
  return { delimiter, rows };
}

/** Whether a delimiter parts two cells of the row, rather than two parts of a sentence. */
function isParted({ cells }: Row, delimiter: string): boolean {
  const [first = '', second] = cells;
  if (second === undefined || cells.some((cell) => /^[^"]*[,;\t] ?"[^"]*$/.test(cell))) {
    return false;
  }
  if (delimiter === '\t' || ENDS_SENTENCE.test(first)) return true;
  return (
    !/^ \S/.test(second) && !(delimiter === ',' && /\d$/.test(first) && /^\d.*\?\s*$/.test(second))
  );
}

/** `isHeader` knows a row that names its columns, which settles the matter. */
export function csvRows(whole: string, file: string, isHeader: (row: Row) => boolean): Row[] {
  // Excel may name the delimiter on a first line of its own.
  const [hint = '', named] = /^"?sep=(.)"?[,;\t]*$/im.exec(whole.slice(0, 20)) ?? [];
  const text = whole.startsWith(hint) ? whole.slice(hint.length) : whole;
  const readings = (named ? [named] : DELIMITERS).map((delimiter) => readWith(text, delimiter));
  const partedIn = ({ rows, delimiter }: Reading): Row[] =>
    rows.filter((row) => isParted(row, delimiter));
  const isAllPairs = ({ rows }: Reading): boolean =>
    rows.length > 1 &&
    rows.every(({ cells }) => cells.length === 2 && !cells[1]!.trim().endsWith('?'));

  const headed = readings.find(({ rows }) =>
    rows.slice(0, 20).some((row) => row.cells.length > 1 && isHeader(row)),
  );
  const likeliest = best(readings, (reading) => partedIn(reading).length);
  const parted = partedIn(likeliest);
  const chosen =
    headed ??
    (named || parted.length > 0
      ? likeliest
      : (readings.find(isAllPairs) ?? readWith(text, NO_DELIMITER)));
  if (chosen.openQuote) throw badRow(file, chosen.openQuote, 'quote');
  if (!headed && !named && chosen.delimiter === ',' && parted.length > 0) {
    const isFew =
      chosen.rows.filter(({ cells }) => cells.length > 1).length < chosen.rows.length / 2;
    const doubtful = chosen.rows.find(
      ({ cells }) => cells.length > 1 && !ENDS_SENTENCE.test(cells[0]!),
    );
    if (isFew && doubtful) throw badRow(file, doubtful.line, 'doubt', doubtful.cells.join());
  }
  return chosen.rows;
}
