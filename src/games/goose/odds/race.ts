/**
 * Solves a game whose pieces never affect each other, from when one piece finishes. A seat plays in
 * a round if those before it are still going after that round, and those after it before.
 */
import type { Work } from '../../../base/work.js';
import type { Solution } from '../../analysis.js';
import { total } from './layers.js';
import type { Links } from './links.js';
import { negligible, solutionOf } from './precision.js';

/** Of one go's extra turns, this much of the probability may be dropped. */
const FORGETTABLE = 1e-18;

/** One piece's chances, a round at a time. */
class Runner {
  /** The chance of not having finished before the latest round, and after it. */
  before = 1;
  after = 1;
  /** What that round came to: a win, rolls, a question and turns, each as expected. */
  round = { wins: 0, rolls: 0, questions: 0, turns: 0 };
  private places: Float64Array;

  constructor(
    private readonly links: Links,
    digit: number,
  ) {
    this.places = new Float64Array(links.values.length).fill(1, digit, digit + 1);
  }

  /** Gives the number of links followed, which is over `budget` if it gave up. */
  playRound(budget: number): number {
    const { plain, takings, values } = this.links;
    const base = values.length;
    const next = new Float64Array(2 * base);
    const round = (this.round = { wins: 0, rolls: 0, questions: 0, turns: 0 });
    let [spent, { places }] = [0, this];
    for (
      let rolling = this.after;
      rolling > FORGETTABLE * this.after && spent <= budget;
      spent += plain.length + 100
    ) {
      for (const { row, column, chance } of plain) next[column]! += places[row]! * chance;
      takings.forEach(({ wins, rolls, questions }, row) => {
        round.wins += places[row]! * wins;
        round.rolls += places[row]! * rolls;
        round.questions += places[row]! * questions;
      });
      round.turns += rolling;
      places = next.slice(base);
      next.fill(0, base);
      rolling = total(places, 0, base);
    }
    this.places = next;
    [this.before, this.after] = [this.after, total(next, 0, base)];
    return spent;
  }
}

/** No piece alone expects more than `longest` turns. Gives up after following `budget` links. */
export function* solveRace(
  links: Links,
  digits: readonly number[],
  longest: number,
  budget: number,
): Work<Solution | undefined> {
  const runners = new Map([...new Set(digits)].map((digit) => [digit, new Runner(links, digit)]));
  const seats = digits.map((digit) => runners.get(digit)!);
  const wins = digits.map(() => 0);
  const laterGoing = new Float64Array(seats.length + 1).fill(1);
  let [rolls, questions, turns] = [0, 0, 0];
  for (let spent = 0; ; spent += 4 * seats.length) {
    for (const runner of runners.values()) spent += runner.playRound(budget - spent);
    if (spent > budget) return undefined;
    for (let seat = seats.length - 1; seat >= 0; seat--) {
      laterGoing[seat] = laterGoing[seat + 1]! * seats[seat]!.before;
    }
    let earlierGoing = 1;
    seats.forEach(({ round, after }, seat) => {
      const plays = earlierGoing * laterGoing[seat + 1]!;
      wins[seat]! += plays * round.wins;
      rolls += plays * round.rolls;
      questions += plays * round.questions;
      turns += plays * round.turns;
      earlierGoing *= after;
    });
    if (earlierGoing < negligible(turns, seats.length * longest)) {
      return solutionOf([...wins, 0, rolls, questions, turns]);
    }
    yield;
  }
}
