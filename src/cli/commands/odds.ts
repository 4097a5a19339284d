import { totalmem } from 'node:os';
import { ORDINARY_EFFORT, utmostEffort, type Analyst } from '../../analysis/analyst.js';
import type { Finding } from '../../analysis/findings.js';
import { bestOdds, USUAL_SEED } from '../../analysis/simulation.js';
import type { Work } from '../../base/work.js';
import type { Known } from '../../catalog/games.js';
import type { Effort } from '../../games/analysis.js';
import { GameError } from '../../language/errors.js';
import { analystsOf, printFindings, type AnalysisOptions } from '../findings.js';
import { withProgress } from '../progress.js';
import { appearanceOf } from '../terminal.js';

/** Half of what there is, which leaves the computer usable. */
const memoryToSpare = (): number =>
  Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2;

function* exactOdds(analyst: Analyst<Known>, effort: Effort): Work<Finding<Known>> {
  const solved = yield* analyst.solve(effort);
  if ('reason' in solved) throw new GameError('no-exact-odds', solved);
  return { setup: analyst.setup, ...solved };
}

export default async function odds(options: AnalysisOptions & { exact?: boolean }): Promise<void> {
  const { exact, games, maxTurns } = options;
  const appearance = appearanceOf(options);
  const analysts = await analystsOf(options, USUAL_SEED);
  const effort = exact ? utmostEffort(memoryToSpare()) : ORDINARY_EFFORT;
  const reason = exact && analysts.map((analyst) => analyst.obstacle(effort)).find(Boolean);
  if (reason) throw new GameError('no-exact-odds', { reason });

  const findings: Finding<Known>[] = [];
  for (const analyst of analysts) {
    const work = exact
      ? exactOdds(analyst, effort)
      : bestOdds(analyst, effort, { games, maxTurns });
    findings.push(await withProgress(work, appearance));
  }
  await printFindings(findings, appearance, {
    secondsPerRoll: options.secondsPerRoll,
    hasCharts: false,
  });
}
