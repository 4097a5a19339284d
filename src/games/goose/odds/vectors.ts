/** A number for every position. */
export type Vector = Float64Array;

/** Weighted sums, as a sparse matrix: sum n has the terms from starts[n] to starts[n + 1]. */
export interface Sums {
  starts: Int32Array;
  places: Int32Array;
  weights: Float64Array;
}

export function sumsOf(
  lists: number,
  terms: readonly (readonly [list: number, place: number, weight: number])[],
): Sums {
  const sorted = terms.toSorted(([one], [other]) => one - other);
  const starts = new Int32Array(lists + 1);
  for (const [list] of sorted) starts[list + 1]!++;
  for (let list = 0; list < lists; list++) starts[list + 1]! += starts[list]!;
  return {
    starts,
    places: Int32Array.from(sorted, ([, place]) => place),
    weights: Float64Array.from(sorted, ([, , weight]) => weight),
  };
}

/** Copies `count` numbers that lie side by side. */
export function copy(
  from: Float64Array,
  at: number,
  to: Float64Array,
  place: number,
  count: number,
): void {
  to.set(from.subarray(at, at + count), place);
}

export function total(numbers: Float64Array, from: number, to: number): number {
  let even = 0;
  let odd = 0;
  let at = from;
  for (; at + 1 < to; at += 2) {
    even += numbers[at]!;
    odd += numbers[at + 1]!;
  }
  return even + odd + (at < to ? numbers[at]! : 0);
}
