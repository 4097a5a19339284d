/** Weighted sums of the rows of one batch, in WebAssembly. A batch is small enough for the cache. */
import kernelCode from './compiled/sum-kernel.js';
import type { Sums } from './vectors.js';
import { WasmProgram } from './webassembly.js';

/** So many groups are summed at once. A batch's width is a multiple of it. */
export const GROUPS_AT_ONCE = 8;
const BYTES = { number: 8, term: 16, end: 4 };

interface SumList {
  /** The place of each term is a row of the batch. */
  sums: Sums;
  /** Whether the results lie group after group, or else sum after sum as in a batch. */
  isByGroup: boolean;
}

export class SumKernel {
  readonly numbers: Float64Array;
  /** For each list of sums, a function that works it out for every group of the batch. */
  readonly combiners: (() => Float64Array)[];

  constructor(rows: number, width: number, sumLists: readonly SumList[]) {
    const rowBytes = width * BYTES.number;
    const program = new WasmProgram();
    program.reserve(rows * rowBytes);
    const plans = sumLists.map(({ sums, isByGroup }) => {
      const count = sums.starts.length - 1;
      return {
        sums,
        isByGroup,
        count,
        out: program.reserve(count * rowBytes),
        terms: program.reserve(sums.places.length * BYTES.term),
        ends: program.reserve(count * BYTES.end),
      };
    });
    const { buffer, run } = program.start(kernelCode);
    const view = new DataView(buffer);

    this.numbers = new Float64Array(buffer, 0, rows * width);
    this.combiners = plans.map(({ sums, isByGroup, count, out, terms, ends }) => {
      sums.places.forEach((row, term) => {
        view.setInt32(terms + term * BYTES.term, row * rowBytes, true);
        view.setFloat64(terms + term * BYTES.term + BYTES.number, sums.weights[term]!, true);
      });
      sums.starts
        .subarray(1)
        .forEach((end, at) => view.setInt32(ends + at * BYTES.end, terms + end * BYTES.term, true));
      const [perSum, perGroup] = isByGroup
        ? [BYTES.number, count * BYTES.number]
        : [rowBytes, BYTES.number];
      const results = new Float64Array(buffer, out, count * width);
      return () => {
        run(terms, ends, ends + count * BYTES.end, rowBytes, out, perSum, perGroup);
        return results;
      };
    });
  }
}
