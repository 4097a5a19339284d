import { range, sum } from '../base/lists.js';
import type { Length } from './pace.js';

/** How a game ended, where the winner's seat would stand. */
export const DRAW = -1;
export const UNFINISHED = -2;

/** The normal quantile for 95% intervals. */
const Z = 1.959964;
const BINS = 1024;

export interface Interval {
  low: number;
  high: number;
}

/** Wilson's interval, which stays honest for shares near 0 and 1. */
export function intervalOf(share: number, games: number): Interval {
  const pull = (Z * Z) / games;
  const centre = (share + pull / 2) / (1 + pull);
  const half = (Z * Math.sqrt((share * (1 - share) + pull / 4) / games)) / (1 + pull);
  return { low: Math.max(0, centre - half), high: Math.min(1, centre + half) };
}

export interface Bar {
  from: number;
  to: number;
  games: number;
}

/** The results of any number of games, in constant memory. */
export class Tally {
  readonly wins: number[];
  games = 0;
  draws = 0;
  unfinished = 0;
  turns = 0;
  rolls = 0;
  questions = 0;

  private readonly lengths = new Float64Array(BINS);
  private binWidth = 1;

  constructor(seats: number) {
    this.wins = range(seats).fill(0);
  }

  add(result: number, { turns, rolls, questions }: Length): void {
    if (result === DRAW) this.draws++;
    else if (result === UNFINISHED) this.unfinished++;
    else this.wins[result]!++;
    this.games++;
    this.turns += turns;
    this.rolls += rolls;
    this.questions += questions;
    while (turns >= BINS * this.binWidth) this.widenBins();
    this.lengths[Math.floor(turns / this.binWidth)]!++;
  }

  /** Takes in another's games. It may be a copy from another thread, with no methods. */
  absorb(other: Tally): void {
    other.wins.forEach((won, seat) => (this.wins[seat]! += won));
    for (const count of ['games', 'draws', 'unfinished', 'turns', 'rolls', 'questions'] as const) {
      this[count] += other[count];
    }
    while (this.binWidth < other.binWidth) this.widenBins();
    other.lengths.forEach(
      (games, bin) => (this.lengths[Math.floor((bin * other.binWidth) / this.binWidth)]! += games),
    );
  }

  /** The widest 95% half-interval among the shares. */
  get margin(): number {
    const halves = [...this.wins, this.draws, this.unfinished].map((count) => {
      const { low, high } = intervalOf(count / this.games, this.games);
      return (high - low) / 2;
    });
    return Math.max(...halves);
  }

  /** Game lengths in equal bars, but for the last, which also takes the longest 1% of games. */
  histogram(mostBars: number): Bar[] {
    const bins = [...this.lengths];
    const first = bins.findIndex((games) => games > 0);
    const last = bins.findLastIndex((games) => games > 0);
    let counted = 0;
    const bulk = bins.findIndex((games) => (counted += games) >= this.games * 0.99);
    const step = [1, 2, 5, 10, 20, 50, 100, 200, 500, BINS].find(
      (size) => Math.floor(bulk / size) - Math.floor(first / size) < mostBars,
    )!;

    const bars: Bar[] = [];
    for (let bin = first - (first % step); bin <= bulk; bin += step) {
      const end = bin + step > bulk ? Math.max(bin + step, last + 1) : bin + step;
      const games = sum(bins.slice(bin, end));
      bars.push({ from: bin * this.binWidth, to: end * this.binWidth - 1, games });
    }
    return bars;
  }

  private widenBins(): void {
    const narrow = this.lengths.slice();
    this.lengths.fill(0);
    narrow.forEach((games, bin) => (this.lengths[bin >> 1]! += games));
    this.binWidth *= 2;
  }
}
