import { range, sum } from '../../../base/lists.js';
import type { Work } from '../../../base/work.js';
import { BOOKINGS } from './forward.js';
import type { Layer } from './layers.js';
import type { Positions } from './positions.js';

/** An account of the game's probability, or a change to one. */
export class Ledger {
  constructor(
    private readonly positions: Positions,
    /** What is in play before the first seat's turn and, with extra turns, before each other's. */
    readonly inPlay: Layer[],
    /** Each seat's wins, then the draws, the rolls, the questions and the turns. */
    public booked: number[],
  ) {}

  static *opening(positions: Positions, digits: readonly number[]): Work<Ledger> {
    const { seats, hasExtraTurns } = positions.links;
    const inPlay = [yield* positions.fresh(digits)];
    while (hasExtraTurns && inPlay.length < seats) inPlay.push(yield* positions.fresh());
    return new Ledger(positions, inPlay, range(seats - 1 + BOOKINGS).fill(0));
  }

  *copy(): Work<Ledger> {
    const { positions, inPlay, booked } = this;
    const copied = new Ledger(
      positions,
      inPlay.map(() => positions.take()),
      booked,
    );
    yield* this.mix([], [], copied);
    return copied;
  }

  discard(): void {
    this.positions.giveBack(...this.inPlay);
  }

  /** Gives each seat a turn. An extra turn waits for the next round. */
  *playRound(): Work<void> {
    const { positions, inPlay, booked } = this;
    const { seats, hasExtraTurns } = positions.links;
    for (let seat = 0; seat < seats; seat++) {
      const own = hasExtraTurns ? seat : 0;
      const [from, to] = [inPlay[own]!, positions.take()];
      const [wins, ...others] = yield* hasExtraTurns
        ? positions.forward(from, inPlay[(seat + 1) % seats]!, to)
        : positions.forward(from, to);
      inPlay[own] = to;
      positions.giveBack(from);
      booked[seat]! += wins!;
      others.forEach((amount, at) => (booked[seats + at]! += amount));
    }
  }

  /** Adds the others, each so many times, and gives what is then in play, without its sign. */
  *mix(others: readonly Ledger[], times: readonly number[], to?: Ledger): Work<number> {
    const [ledgers, factors] = [
      [this, ...others],
      [1, ...times],
    ];
    let left = 0;
    for (const seat of this.inPlay.keys()) {
      left += yield* this.positions.mix(
        ledgers.map(({ inPlay }) => inPlay[seat]!),
        factors,
        to?.inPlay[seat],
      );
    }
    if (to) {
      to.booked = this.booked.map((_, at) =>
        sum(ledgers.map(({ booked }, term) => booked[at]! * factors[term]!)),
      );
    }
    return left;
  }

  *dot({ inPlay: other }: Ledger): Work<number> {
    let product = 0;
    for (const [seat, layer] of this.inPlay.entries()) {
      product += yield* this.positions.dot(layer, other[seat]!);
    }
    return product;
  }
}
