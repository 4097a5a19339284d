import { range } from '../base/lists.js';
import { escaped } from '../base/text.js';
import type { Types } from '../engine/game.js';
import { findingJson, type Finding, type Reporting } from './findings.js';

const COLUMNS = [
  'ruleset',
  'houseRules',
  'players',
  'method',
  'games',
  'seed',
  'margin',
  'draw',
  'unfinished',
  'expectedTurns',
  'expectedRolls',
  'expectedQuestions',
  'expectedMinutes',
] as const;

function cell(value: string | number | string[] = ''): string {
  if (typeof value === 'number') return String(value);
  const text = escaped([value].flat().join(' '));
  // A spreadsheet would run these as formulas, even between quotes, and some split at a semicolon.
  const inert = text.replace(/(?<=^|;)(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])/g, "'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** A header, and a row for each finding. The columns have the names of the JSON's fields. */
export function findingsCsv<T extends Types>(
  findings: readonly Finding<T>[],
  reporting: Reporting,
): string[] {
  const rows = findings.map((finding) => findingJson(finding, { ...reporting, hasCharts: false }));
  const places = range(Math.max(...rows.map(({ players }) => players)));
  return [
    [...COLUMNS, ...places.map((place) => `win${place + 1}`)],
    ...rows.map((row) => [
      ...COLUMNS.map((column) => row[column]),
      ...places.map((place) => row.wins[place]),
    ]),
  ].map((row) => row.map(cell).join());
}
