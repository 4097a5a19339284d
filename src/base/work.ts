/** Long work that lets its caller breathe or stop, and may offer to say what it is doing. */
export type Work<Result> = Generator<(() => string) | undefined, Result>;

/** Does the work in one go, for callers with no progress to show. */
export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

const BREATH_MILLISECONDS = 20;

/** Does the work in slices, and between them lets `breathe` hear the world. */
export async function inSlices<Result>(
  work: Work<Result>,
  breathe: (report?: () => string) => Promise<void>,
): Promise<Result> {
  for (let lastBreath = Date.now(); ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (Math.abs(Date.now() - lastBreath) < BREATH_MILLISECONDS) continue;
    await breathe(step.value);
    lastBreath = Date.now();
  }
}
