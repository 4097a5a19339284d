/** Long work that reports what it is doing, and lets its caller breathe or stop. */
export type Work<Result> = Generator<string, Result>;

/** Does the work in one go, for callers with no progress to show. */
export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
