import { totalmem } from 'node:os';
import { exactOdds, obstacleTo, ORDINARY_EFFORT, utmostEffort } from '../../games/exact-odds.js';
import { simulate, type Finding } from '../../games/findings.js';
import { UserError } from '../../user-error.js';
import { hearingSignals } from '../exits.js';
import { withProgress } from '../progress.js';
import { printFindings, subjectsOf, type StudyOptions } from '../study.js';

/** Odds should not change from one asking to the next. */
const USUAL_SEED = '1';

/** Half of what there is, which leaves the computer usable. */
const memoryToSpare = (): number =>
  Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2;

const refusal = (reason: string): UserError =>
  new UserError(`There are no exact odds, because ${reason}. Leave out --exact to simulate.`);

export default async function odds(options: StudyOptions & { exact?: boolean }): Promise<void> {
  const subjects = subjectsOf(options);
  const effort = options.exact ? utmostEffort(memoryToSpare()) : ORDINARY_EFFORT;
  for (const { rules, game } of options.exact ? subjects : []) {
    const reason = obstacleTo(rules, game.seats, effort);
    if (reason) throw refusal(reason);
  }

  const findings: Finding[] = [];
  for (const subject of subjects) {
    const solved = await withProgress(
      exactOdds(subject.rules, subject.game.seats, effort),
      options,
    );
    if (!('reason' in solved)) findings.push({ subject, ...solved });
    else if (options.exact) throw refusal(solved.reason);
    else {
      const work = simulate([subject], { seed: USUAL_SEED, ...options });
      const [finding] = await hearingSignals(() => withProgress(work, options));
      findings.push({ ...finding!, reason: solved.reason });
    }
  }
  await printFindings(findings, options, false);
}
