import { jsonText } from '../text/printable.js';

const LINE_WIDTH = 100;
const INDENT = '  ';

const isPlain = (value: unknown): boolean => typeof value !== 'object' || value === null;

/** Rows of a long list, as many entries on each as fit. */
function packed(entries: readonly string[], width: number): string[] {
  const rows: string[] = [];
  for (const entry of entries) {
    const last = rows.at(-1);
    if (last !== undefined && last.length + entry.length + 3 <= width) {
      rows[rows.length - 1] = `${last}, ${entry}`;
    } else rows.push(entry);
  }
  return rows;
}

function laidOut(value: unknown, indent: string): string {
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
  const rows = isPackable ? packed(entries, LINE_WIDTH - inner.length) : entries;
  return `${open}\n${inner}${rows.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** JSON laid out for people: whatever is short stays on one line. */
export const readableJson = (value: object): string => `${laidOut(value, '')}\n`;
