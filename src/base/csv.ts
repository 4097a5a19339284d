import { escaped } from './text.js';

export function csvCell(value: string | number | string[] = ''): string {
  if (typeof value === 'number') return String(value);
  const text = escaped([value].flat().join(' '));
  // A spreadsheet would run these as formulas, even between quotes, and some split at a semicolon.
  const inert = text.replace(/(?<=^|;)(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])/g, "'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
