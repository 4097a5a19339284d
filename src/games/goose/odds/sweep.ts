/**
 * Plays a turn from each position in order of progress, so that probability is carried through any
 * number of forward moves at once (the Gauss-Seidel method). Only what went backwards is left.
 * On a long track one sweep does the work of hundreds of rounds.
 */
import { range } from '../../../base/lists.js';
import type { Work } from '../../../base/work.js';
import { DRAWN, ROLLS_AGAIN, STAYED_TO_ROLL_AGAIN, WON } from './codes.js';
import type { FastTurn } from './fast-turn.js';
import type { Vector } from './vectors.js';

/** Links that end the game, both odd. Any other is the next rank, doubled, plus 1 if the mover goes on. */
const TO_WIN = -1;
const TO_DRAW = -3;
/** A swap or a held turn makes no progress, so where it leads is played so many times more. */
const REPEATS = 2;
/** Less than this stays in play, where it counts towards the error like all the rest. */
const TINY = 1e-24;
const POSITIONS_AT_ONCE = 1 << 14;
/** A link takes as long as so many of a round's transitions. */
const LINK_COST = 3;
const MOST_LINKS = 8e6;
/** So many piece values for each kind of turn make a long track. */
const LONG_TRACK = 40;
const FEW_KINDS = 6;

/** Rounds follow a transition much faster, so sweeps pay only where the rounds would be many. */
export function suitsSweeps(
  { pieceValues, chances, hasExtraTurns }: FastTurn,
  seats: number,
): boolean {
  const [values, kinds] = [pieceValues.length, chances.length];
  const takesManyRounds = values >= LONG_TRACK * kinds || (hasExtraTurns && kinds <= FEW_KINDS);
  return seats > 1 && values ** seats * kinds <= MOST_LINKS && takesManyRounds;
}

function* inParts(count: number, work: (from: number, to: number) => void): Work<void> {
  for (let from = 0; from < count; from += POSITIONS_AT_ONCE) {
    work(from, Math.min(count, from + POSITIONS_AT_ONCE));
    yield;
  }
}

function* eachOf(runs: readonly Int32Array[], work: (run: Int32Array) => void): Work<void> {
  let done = 0;
  for (const run of runs) {
    work(run);
    if ((done += run.length) < POSITIONS_AT_ONCE) continue;
    done = 0;
    yield;
  }
}

/** Its vectors list the positions by rank, in the order of the sweep, which suits the cache. */
export class Sweep {
  private readonly count: number;
  /** By position. */
  private readonly ranks: Int32Array;
  /** A level is the positions whose digits have one sum. These are the ranks where each begins. */
  private readonly levels: Int32Array;
  /** By rank, one for each kind of turn. */
  private readonly links: Int32Array;
  private readonly isIdle: Uint8Array;
  /** The chance that a turn brings a question. */
  private readonly questions: Float64Array;
  private readonly isRepeated: Uint8Array;
  /** The ranks in their order: each level, and then its repeats. */
  private runs: Int32Array[] = [];

  private constructor(
    private readonly fastTurn: FastTurn,
    private readonly seats: number,
  ) {
    const count = (this.count = fastTurn.pieceValues.length ** seats);
    this.ranks = new Int32Array(count);
    this.levels = new Int32Array(seats * fastTurn.pieceValues.length + 1);
    this.links = new Int32Array(count * fastTurn.chances.length);
    this.isIdle = new Uint8Array(count);
    this.questions = new Float64Array(fastTurn.hasQuestions ? count : 0);
    this.isRepeated = new Uint8Array(count);
  }

  static *of(fastTurn: FastTurn, seats: number): Work<Sweep> {
    const sweep = new Sweep(fastTurn, seats);
    sweep.rank();
    const digits = new Int32Array(fastTurn.nowhere);
    fastTurn.pieceValues.forEach((value, digit) => (digits[value] = digit));
    yield* inParts(sweep.count, (from, to) => sweep.link(from, to, digits));
    sweep.runs = sweep.withRepeats();
    return sweep;
  }

  rankOf(position: number): number {
    return this.ranks[position]!;
  }

  /** Spreads a vector's marks to every position that can follow. */
  spread(marks: Vector): void {
    const kinds = this.fastTurn.chances.length;
    const marked = [marks.indexOf(1)];
    for (const rank of marked) {
      this.links.subarray(rank * kinds, (rank + 1) * kinds).forEach((link, kind) => {
        if (link < 0 || marks[link >> 1] || !this.fastTurn.chances[kind]) return;
        marks[link >> 1] = 1;
        marked.push(link >> 1);
      });
    }
  }

  get cost(): number {
    return LINK_COST * this.seats * this.links.length + 4000;
  }

  /** `inPlay` has a vector for each seat to move. `outcome` is as a Distribution's. */
  forward(inPlay: readonly Vector[], outcome: number[]): Work<void> {
    return eachOf(this.runs, (run) => {
      inPlay.forEach((own, seat) => {
        this.push(run, own, inPlay[(seat + 1) % this.seats]!, seat, outcome);
      });
    });
  }

  /** One sweep more: each position's chance of ending within the sweeps, and its turns in them. */
  backward(ended: Vector, turns: Vector): Work<void> {
    return eachOf(this.runs.toReversed(), (run) => this.pull(run, ended, turns));
  }

  /** A counting sort by level. */
  private rank(): void {
    const { count, ranks, levels } = this;
    const base = this.fastTurn.pieceValues.length;
    for (let position = 0; position < count; position++) {
      ranks[position] = (position % base) + (position < base ? 0 : ranks[(position / base) | 0]!);
      levels[ranks[position]! + 1]!++;
    }
    for (let level = 1; level < levels.length; level++) levels[level]! += levels[level - 1]!;
    const next = levels.slice();
    for (let position = 0; position < count; position++) {
      ranks[position] = next[ranks[position]!]!++;
    }
  }

  private link(from: number, to: number, digits: Int32Array): void {
    const { fastTurn, seats, links, ranks } = this;
    const { pieceValues, chances, hasQuestions } = fastTurn;
    const [base, kinds] = [pieceValues.length, chances.length];
    const [pieces, played] = [new Int32Array(seats), new Int32Array(seats)];
    for (let position = from; position < to; position++) {
      const rank = ranks[position]!;
      let level = 0;
      for (let seat = seats - 1, rest = position; seat >= 0; seat--, rest = (rest / base) | 0) {
        pieces[seat] = pieceValues[rest % base]!;
        level += rest % base;
      }
      this.isIdle[rank] = Number(fastTurn.isIdle(pieces, 0));
      const isDrawn = fastTurn.isDrawn(pieces);
      for (let kind = 0; kind < kinds; kind++) {
        if (hasQuestions && fastTurn.asks(pieces, 0, kind)) this.questions[rank]! += chances[kind]!;
        for (let seat = 0; seat < seats; seat++) played[seat] = pieces[seat]!;
        const result = isDrawn ? DRAWN : fastTurn.turn(played, 0, kind);
        if (result >= WON) {
          links[rank * kinds + kind] = result === WON ? TO_WIN : TO_DRAW;
          continue;
        }
        const goesOn = result === ROLLS_AGAIN || result === STAYED_TO_ROLL_AGAIN ? 1 : 0;
        let next = 0;
        for (let seat = 1 - goesOn; seat <= seats - goesOn; seat++) {
          next = next * base + digits[played[seat < seats ? seat : 0]!]!;
        }
        next = ranks[next]!;
        links[rank * kinds + kind] = 2 * next + goesOn;
        if (next <= rank && next >= this.levels[level]!) this.isRepeated[next] = 1;
      }
    }
  }

  private withRepeats(): Int32Array[] {
    const { levels, isRepeated } = this;
    const all = this.ranks.map((_, rank) => rank);
    return range(levels.length - 1).flatMap((level) => {
      const run = all.subarray(levels[level], levels[level + 1]);
      const again = run.filter((rank) => isRepeated[rank]);
      return [run, ...range(REPEATS).map(() => again)];
    });
  }

  private push(
    run: Int32Array,
    own: Vector,
    passed: Vector,
    seat: number,
    outcome: number[],
  ): void {
    const { seats, links, isIdle } = this;
    const { chances, hasQuestions } = this.fastTurn;
    const kinds = chances.length;
    let wins = 0;
    let draws = 0;
    let rolls = 0;
    let questions = 0;
    let turns = 0;
    for (let at = 0; at < run.length; at++) {
      const rank = run[at]!;
      const share = own[rank]!;
      if (Math.abs(share) < TINY) continue;
      own[rank] = 0;
      turns += share;
      if (!isIdle[rank]) rolls += share;
      if (hasQuestions) questions += share * this.questions[rank]!;
      for (let kind = 0, place = rank * kinds; kind < kinds; kind++, place++) {
        const link = links[place]!;
        const part = share * chances[kind]!;
        if ((link & 1) === 0) passed[link >> 1]! += part;
        else if (link > 0) own[link >> 1]! += part;
        else if (link === TO_WIN) wins += part;
        else draws += part;
      }
    }
    outcome[seat]! += wins;
    [draws, rolls, questions, turns].forEach((amount, at) => (outcome[seats + at]! += amount));
  }

  private pull(run: Int32Array, ended: Vector, turns: Vector): void {
    const { links } = this;
    const { chances } = this.fastTurn;
    for (let at = run.length - 1; at >= 0; at--) {
      const rank = run[at]!;
      let chance = 0;
      let length = 1;
      for (let kind = 0; kind < chances.length; kind++) {
        const link = links[rank * chances.length + kind]!;
        chance += chances[kind]! * (link < 0 ? 1 : ended[link >> 1]!);
        if (link >= 0) length += chances[kind]! * turns[link >> 1]!;
      }
      ended[rank] = chance;
      turns[rank] = length;
    }
  }
}
