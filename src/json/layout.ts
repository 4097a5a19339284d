import { memoised } from '../base/memoised.js';
import { jsonText } from '../base/text.js';

const LINE_WIDTH = 100;
export const INDENT = '  ';

const isPlain = (value: unknown): boolean => typeof value !== 'object' || value === null;

/** Rows of a long list, as many entries on each as fit. */
function* packed(entries: Iterable<string>, width: number): Generator<string> {
  let row = '';
  for (const entry of entries) {
    if (row && row.length + entry.length + 3 > width) {
      yield row;
      row = entry;
    } else row += row ? `, ${entry}` : entry;
  }
  if (row) yield row;
}

export function laidOut(value: unknown, indent: string): string {
  if (typeof value === 'number') return String(value);
  if (isPlain(value)) return jsonText(value);
  const inner = indent + INDENT;
  const items = Array.isArray(value) ? (value as unknown[]) : undefined;
  const entries =
    items?.map((item) => laidOut(item, inner)) ??
    Object.entries(value as object)
      .filter(([, item]) => item !== undefined)
      .map(([key, item]) => `${jsonText(key)}: ${laidOut(item, inner)}`);
  const [open, close, gap] = items ? ['[', ']', ''] : ['{', '}', entries.length ? ' ' : ''];

  const oneLine = open + gap + entries.join(', ') + gap + close;
  if (indent && oneLine.length + inner.length <= LINE_WIDTH - 10) return oneLine;
  const isPackable = items?.some((item) => isPlain(item) || Array.isArray(item));
  const rows = isPackable ? [...packed(entries, LINE_WIDTH - inner.length)] : entries;
  return `${open}\n${inner}${rows.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** JSON laid out for people: whatever is short stays on one line. */
export const readableJson = (value: object): string => `${laidOut(value, '')}\n`;

const PIECE = 1 << 16;

/** The list is written again whenever it grows, and its objects are large and never change. */
const laidOutOnce = memoised((entry: object) => laidOut(entry, INDENT + INDENT), new WeakMap());

const fixedPart = memoised((value: object) => laidOut(value, INDENT), new WeakMap());

/**
 * The same in pieces, for a file that is written again and again. After the `head` comes a part that
 * is large and never changes, as a piece of its own, and then a list that may have millions of entries.
 */
export function* readableJsonWith(
  head: object,
  [fixedKey, fixed]: [string, object],
  key: string,
  list: readonly unknown[],
): Generator<string> {
  const inner = INDENT + INDENT;
  const entries = function* (): Generator<string> {
    for (const entry of list) {
      yield isPlain(entry) || Array.isArray(entry)
        ? laidOut(entry, inner)
        : laidOutOnce(entry as object);
    }
  };
  yield `${laidOut(head, '').slice(0, -2)},\n${INDENT}${jsonText(fixedKey)}: `;
  yield fixedPart(fixed);
  let piece = `,\n${INDENT}${jsonText(key)}: [`;
  let comma = '';
  for (const row of packed(entries(), LINE_WIDTH - inner.length)) {
    piece += `${comma}\n${inner}${row}`;
    comma = ',';
    if (piece.length < PIECE) continue;
    yield piece;
    piece = '';
  }
  yield `${piece}${comma && `\n${INDENT}`}]\n}\n`;
}
