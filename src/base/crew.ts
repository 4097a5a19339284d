import type { Work } from './work.js';

/** The threads that share a job. Each claims the next piece of it, until none is left. */
export interface Crew {
  size: number;
  /** Zeroed memory that every thread sees. */
  share(bytes: number): ArrayBufferLike;
  /** Does its own part while the other threads do `task`, which is plain data. Gives all results. */
  together<Result>(task: object, own: Work<Result>): Work<Result[]>;
}

export const ALONE: Crew = {
  size: 1,
  share: (bytes) => new ArrayBuffer(bytes),
  *together(_task, own) {
    return [yield* own];
  },
};

/** Gives a crew for a job that would take one thread about so long. */
export type Hire = (seconds: number) => Crew;

export const NOBODY: Hire = () => ALONE;

/** A number that every thread can read and raise. */
export type Counter = Int32Array;

export const counterFor = (crew: Crew): Counter =>
  new Int32Array(crew.share(Int32Array.BYTES_PER_ELEMENT));

/** The pieces, out of so many, that this thread is the first to ask for. */
export function* claimed(counter: Counter, pieces: number): Generator<number> {
  for (let piece; (piece = Atomics.add(counter, 0, 1)) < pieces;) yield piece;
}
