import { counterFor, type Crew, type Hire } from '../../../base/crew.js';
import { range } from '../../../base/lists.js';
import type { Work } from '../../../base/work.js';
import { Countdown } from './countdown.js';
import { BOOKINGS } from './forward.js';
import type { Layer } from './layers.js';
import type { Links } from './links.js';
import { Passer, type Pass, type SharedPass } from './passes.js';

/** On the low side, since threads meet after every turn, which costs a small table dear. */
const SECONDS_PER_POSITION = 2.5e-6;

/** Every position of a table, the memory for them, and the threads that work on them. */
export class Positions {
  readonly count: number;
  /** About how many links a turn follows. Even one in a tiny game has a cost. */
  readonly turnCost: number;
  readonly countdown: Countdown;
  private readonly passer: Passer;
  private readonly crew: Crew;
  private readonly shared: Omit<SharedPass, 'pass'>;
  private readonly spare: Layer[] = [];

  constructor(
    readonly links: Links,
    hire: Hire,
  ) {
    const { lines, pieces } = (this.passer = new Passer(links));
    this.count = lines.count * lines.base;
    this.turnCost =
      Math.max(lines.count, lines.width) * (links.plain.length + 4 * lines.base) + 4000;
    this.countdown = new Countdown(links.seats);
    this.crew = hire(this.count * SECONDS_PER_POSITION);
    this.shared = {
      next: counterFor(this.crew),
      sums: this.allocate(pieces * BOOKINGS),
    };
  }

  /** A layer with anything in it. */
  take(): Layer {
    return this.spare.pop() ?? this.allocate(this.count);
  }

  giveBack(...layers: Layer[]): void {
    this.spare.push(...layers);
  }

  /** A layer of zeros, but for a 1 at the position of these pieces, if any are given. */
  *fresh(digits?: readonly number[]): Work<Layer> {
    const layer = this.take();
    yield* this.mix([], [], layer);
    if (digits) {
      layer[digits.reduce((position, digit) => position * this.links.values.length + digit)] = 1;
    }
    return layer;
  }

  /** Gives what the turn came to. */
  *forward(from: Layer, passed: Layer, kept?: Layer): Work<number[]> {
    yield* this.run({ kind: 'forward', from, passed, kept });
    yield this.countdown.tick();
    return range(BOOKINGS).map((booking) => this.total(booking));
  }

  *backward(from: Layer, to: Layer): Work<void> {
    yield* this.run({ kind: 'backward', from, to });
    yield this.countdown.tick();
  }

  *mix(layers: Layer[], times: number[], to?: Layer): Work<number> {
    yield* this.run({ kind: 'mix', layers, times, to });
    return this.total(0);
  }

  *dot(one: Layer, other: Layer): Work<number> {
    yield* this.run({ kind: 'dot', one, other });
    return this.total(0);
  }

  *least(layer: Layer, among?: Layer): Work<{ smallest: number; zeros: number }> {
    yield* this.run({ kind: 'least', layer, among });
    return { smallest: this.folded(0, Math.min, Infinity), zeros: this.total(1) };
  }

  private allocate(length: number): Float64Array {
    return new Float64Array(this.crew.share(length * Float64Array.BYTES_PER_ELEMENT));
  }

  private *run(pass: Pass): Work<void> {
    const task = { ...this.shared, pass };
    Atomics.store(task.next, 0, 0);
    yield* this.crew.together(task, this.passer.work(task));
  }

  private total(index: number): number {
    return this.folded(index, (one, other) => one + other, 0);
  }

  private folded(
    index: number,
    fold: (one: number, other: number) => number,
    result: number,
  ): number {
    const { sums } = this.shared;
    for (let at = index; at < sums.length; at += BOOKINGS) result = fold(result, sums[at]!);
    return result;
  }
}
