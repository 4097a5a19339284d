import { newSeed } from '../../engine/random.js';
import { simulate as simulation } from '../../games/findings.js';
import { watchForInterrupt } from '../exits.js';
import { withProgress } from '../progress.js';
import { printFindings, subjectsOf, type StudyOptions } from '../study.js';
import { warn } from '../terminal.js';

export default async function simulate(options: StudyOptions): Promise<void> {
  const subjects = subjectsOf(options);
  const interrupt = watchForInterrupt();
  const plan = { seed: newSeed(), ...options, shouldStop: () => interrupt.happened };
  const findings = await withProgress(simulation(subjects, plan), options);
  if (interrupt.happened) warn('Stopped early: these are the games so far.');
  await printFindings(findings, options, true);
}
