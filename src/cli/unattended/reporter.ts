import type { Step } from '../../engine/match.js';

/** Puts a game into lines of output. */
export interface Reporter {
  opening(): string[];
  step(step: Step): string[];
  closing(): string[];
}
