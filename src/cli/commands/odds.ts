import { totalmem } from 'node:os';
import { ORDINARY_EFFORT, utmostEffort, type Analyst } from '../../analysis/analyst.js';
import type { Finding } from '../../analysis/findings.js';
import { bestOdds, USUAL_SEED } from '../../analysis/simulation.js';
import type { Work } from '../../base/work.js';
import type { Known } from '../../catalog/games.js';
import type { Effort } from '../../games/analysis.js';
import { GameError } from '../../language/errors.js';
import { say } from '../../language/say.js';
import { appearanceOf, warn } from '../../terminal/appearance.js';
import { withProgress } from '../../terminal/progress.js';
import { analystsOf, printFindings, threadsFor, type AnalysisOptions } from '../findings.js';

/** Three quarters of what there is, which leaves the computer usable. */
const memoryToSpare = (): number =>
  0.75 * Math.min(totalmem(), process.constrainedMemory() || Infinity);

/** What the program takes before it solves anything. */
const OWN_BYTES = 70e6;

/** Refuses what cannot be solved, and says how much memory the rest takes. */
function announce(analysts: readonly Analyst<Known>[], effort: Effort): void {
  const reason = analysts.map((analyst) => analyst.obstacle(effort)).find(Boolean);
  if (reason) throw new GameError('no-exact-odds', { reason });
  const bytes = OWN_BYTES + Math.max(...analysts.map(({ bytesToSolve }) => bytesToSolve));
  warn(
    say.odds.memory({
      isLarge: bytes >= 1e9,
      gigabytes: bytes / 1e9,
      megabytes: 10 * Math.ceil(bytes / 1e7),
    }),
  );
}

function* exactOdds(analyst: Analyst<Known>, effort: Effort): Work<Finding<Known>> {
  const solved = yield* analyst.solve(effort);
  if ('reason' in solved) throw new GameError('no-exact-odds', solved);
  return { setup: analyst.setup, ...solved };
}

export default async function odds(options: AnalysisOptions & { exact?: boolean }): Promise<void> {
  const { exact, games, maxTurns } = options;
  const threads = threadsFor(options);
  const analysts = await analystsOf(options, USUAL_SEED, threads);
  const effort = exact ? utmostEffort(memoryToSpare()) : ORDINARY_EFFORT;
  if (exact) announce(analysts, effort);

  const findings: Finding<Known>[] = [];
  for (const analyst of analysts) {
    const work = exact
      ? exactOdds(analyst, effort)
      : bestOdds(analyst, effort, { games, maxTurns });
    findings.push(await withProgress(work, appearanceOf(options)).finally(() => threads.dismiss()));
  }
  await printFindings(findings, options, false);
}
