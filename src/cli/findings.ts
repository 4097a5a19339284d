/** What `odds` and `simulate` share: the set-ups to analyse, and the printing of the findings. */
import { Analyst } from '../analysis/analyst.js';
import { findingsJson, type Finding, type Reporting } from '../analysis/findings.js';
import { jsonText } from '../base/text.js';
import { GAMES, type Known } from '../catalog/games.js';
import { setupsToCompare } from '../catalog/setup.js';
import { loadRuleset } from '../node/rulesets.js';
import { requestOf, type SetupOptions } from './options.js';
import { writeLines, type Appearance, type DisplayOptions } from './terminal.js';

export interface AnalysisOptions extends SetupOptions, DisplayOptions {
  compare?: string[];
  games?: number;
  maxTurns: number;
  secondsPerRoll?: number;
}

export function analystsOf(options: AnalysisOptions, usualSeed: string): Promise<Analyst<Known>[]> {
  const request = { ...requestOf(options), seed: options.seed ?? usualSeed };
  const setups = setupsToCompare(GAMES, loadRuleset(request.source), request, options.compare);
  return Promise.all(setups.map((setup) => Analyst.of(setup)));
}

export async function printFindings(
  findings: readonly Finding<Known>[],
  appearance: Appearance,
  reporting: Reporting,
): Promise<void> {
  if (appearance.isJson) return writeLines([jsonText(findingsJson(findings, reporting))]);
  const { findingsLines } = await import('./findings-text.js');
  return writeLines(await findingsLines(findings, appearance, reporting));
}
