import { setImmediate as breathe } from 'node:timers/promises';
import type { Work } from '../engine/work.js';
import { errorsGoToTerminal, mayRedraw, screenSize, type DisplayOptions } from './terminal.js';

const MILLISECONDS = { beforeFirst: 1000, inPlace: 200, appended: 5000, betweenBreaths: 20 };
const ERASE_LINE = '\r\x1b[K';

/** Does the work, with its progress on standard error if it lasts, and with an ear for Ctrl-C. */
export async function withProgress<Result>(
  work: Work<Result>,
  options: DisplayOptions,
): Promise<Result> {
  const inPlace = errorsGoToTerminal() && mayRedraw(options);
  let nextReport = performance.now() + MILLISECONDS.beforeFirst;
  let nextBreath = 0;
  let hasReported = false;
  for (;;) {
    const step = work.next();
    if (step.done) {
      if (inPlace && hasReported) process.stderr.write(ERASE_LINE);
      return step.value;
    }
    const now = performance.now();
    if (now >= nextReport) {
      const fitted = step.value.slice(0, screenSize().width - 1);
      process.stderr.write(inPlace ? ERASE_LINE + fitted : `${step.value}\n`);
      nextReport = now + (inPlace ? MILLISECONDS.inPlace : MILLISECONDS.appended);
      hasReported = true;
    }
    if (now >= nextBreath) {
      await breathe();
      nextBreath = now + MILLISECONDS.betweenBreaths;
    }
  }
}
