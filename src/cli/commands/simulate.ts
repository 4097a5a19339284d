import { newSeed } from '../../engine/random.js';
import { simulate as simulation } from '../../games/findings.js';
import { EXIT, hearingSignals } from '../exits.js';
import { withProgress } from '../progress.js';
import { printFindings, subjectsOf, type StudyOptions } from '../study.js';
import { warn } from '../terminal.js';

export default async function simulate(options: StudyOptions): Promise<void> {
  const subjects = subjectsOf(options);
  let wasInterrupted = false;
  const work = simulation(subjects, {
    seed: newSeed(),
    ...options,
    shouldStop: () => wasInterrupted,
  });
  const findings = await hearingSignals(
    () => withProgress(work, options),
    () => (wasInterrupted = true),
  );
  if (wasInterrupted) {
    process.exitCode = EXIT.interrupt;
    warn('Stopped early: these are the games so far.');
  }
  await printFindings(findings, options, true);
}
