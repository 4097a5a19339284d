import { csvCell } from '../base/csv.js';
import { range } from '../base/lists.js';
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
  ].map((row) => row.map(csvCell).join());
}
