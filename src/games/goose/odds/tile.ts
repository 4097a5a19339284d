/** A block of numbers that is small enough to stay in the cache, and weighted sums of its rows. */
import tileCode from './compiled/tile.js';
import type { Sums } from './layers.js';
import { Machine } from './machine.js';

/** So many lines are summed at once. A tile's width is a multiple of it. */
export const ABREAST = 8;
const BYTES = { number: 8, term: 16, end: 4 };

interface Recipe {
  /** Their places are rows. */
  sums: Sums;
  /** Whether the results lie line after line, or else sum after sum as in a tile. */
  isByLine: boolean;
}

export class Tile {
  readonly numbers: Float64Array;
  /** For each recipe, what works it out for every line, and gives the results. */
  readonly combiners: (() => Float64Array)[];

  constructor(rows: number, width: number, recipes: readonly Recipe[]) {
    const rowBytes = width * BYTES.number;
    const machine = new Machine();
    machine.reserve(rows * rowBytes);
    const plans = recipes.map(({ sums, isByLine }) => {
      const count = sums.starts.length - 1;
      return {
        sums,
        isByLine,
        count,
        out: machine.reserve(count * rowBytes),
        terms: machine.reserve(sums.places.length * BYTES.term),
        ends: machine.reserve(count * BYTES.end),
      };
    });
    const { buffer, run } = machine.start(tileCode);
    const view = new DataView(buffer);

    this.numbers = new Float64Array(buffer, 0, rows * width);
    this.combiners = plans.map(({ sums, isByLine, count, out, terms, ends }) => {
      sums.places.forEach((row, term) => {
        view.setInt32(terms + term * BYTES.term, row * rowBytes, true);
        view.setFloat64(terms + term * BYTES.term + BYTES.number, sums.weights[term]!, true);
      });
      sums.starts
        .subarray(1)
        .forEach((end, at) => view.setInt32(ends + at * BYTES.end, terms + end * BYTES.term, true));
      const [perSum, perLine] = isByLine
        ? [BYTES.number, count * BYTES.number]
        : [rowBytes, BYTES.number];
      const results = new Float64Array(buffer, out, count * width);
      return () => {
        run(terms, ends, ends + count * BYTES.end, rowBytes, out, perSum, perLine);
        return results;
      };
    });
  }
}
