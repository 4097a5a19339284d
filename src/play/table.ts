import type { Forecaster } from '../analysis/forecast.js';
import type { Work } from '../base/work.js';
import type { Saved } from '../catalog/save.js';
import type { Setup } from '../catalog/setup.js';
import type { Types } from '../engine/game.js';
import { applying, undone } from '../engine/history.js';
import { Match, type Input, type Step } from '../engine/match.js';
import { newSeed, randomStream } from '../engine/random.js';
import { GameError } from '../language/errors.js';

export interface Subscriber<T extends Types> {
  onStep(step: Step<T>): void;
  /** The table has gone back to an earlier match. */
  onUndo?(): void;
}

/** A match in play, for any front end: it takes each seat's inputs, and tells what happened. */
export class Table<T extends Types> implements Saved<T> {
  readonly names: readonly string[];
  /** There once `watchOdds` has been called. */
  forecaster: Forecaster<T> | undefined;
  private readonly subscribers = new Set<Subscriber<T>>();

  constructor(
    readonly setup: Setup<T>,
    public match = new Match(setup),
  ) {
    this.names = setup.players.map(({ name }) => name);
  }

  /** The person who has to roll or choose next, if one has. Nobody judges their own answer. */
  get awaitedName(): string | undefined {
    const { need, awaitsPerson } = this.match;
    return awaitsPerson && need.kind !== 'over' && !('card' in need)
      ? this.names[need.player]
      : undefined;
  }

  /** Gives the function that ends the subscription. */
  subscribe(subscriber: Subscriber<T>): () => void {
    this.subscribers.add(subscriber);
    return () => this.subscribers.delete(subscriber);
  }

  submit(seat: number, input: Input): Step<T> {
    const { need } = this.match;
    if (need.kind !== 'over' && need.player !== seat) {
      throw new GameError('out-of-turn', { seat: seat + 1 });
    }
    return this.tell(this.match.apply(input));
  }

  /** Gives a person's seat to the computer, or the computer's to a person, whoever's turn it is. */
  changeHands(seat: number): void {
    // Going through the inputs again would take missed turns first, so they come first now.
    while (this.match.need.kind === 'pass') this.advance();
    const input = this.match.isBot(seat) ? { takeOver: seat } : { handOver: seat };
    if (this.match.need.kind !== 'over') this.tell(this.match.apply(input));
  }

  /** The seeded dice, the computer's choice, or a turn that takes no input. */
  advance(): Step<T> {
    return this.tell(this.match.advance());
  }

  /** Plays what another table has played, a step at a time. */
  *follow(inputs: readonly Input[], turns: number): Generator<Step<T>, void> {
    for (const step of applying(this.match, inputs, turns)) yield this.tell(step);
  }

  /** Takes back a person's last input, and says whether there was one. */
  *undo(vacantSeats: readonly number[] = []): Work<boolean> {
    const earlier = yield* undone(this.match, vacantSeats);
    if (!earlier) return false;
    this.match = earlier;
    for (const subscriber of this.subscribers) subscriber.onUndo?.();
    return true;
  }

  /** Unless it is given, its seed follows from this one, so that one seed repeats a whole series. */
  async rematch(changes?: Partial<Setup<T>>): Promise<Table<T>> {
    const seed = newSeed(randomStream(this.setup.seed, 'rematch'));
    const table = new Table({
      ...this.setup,
      seed,
      earlierWinnings: this.totalWinnings,
      hosting: undefined,
      ...changes,
    });
    if (this.forecaster) await table.watchOdds();
    return table;
  }

  async watchOdds(): Promise<void> {
    this.forecaster = await (await import('../analysis/forecast.js')).forecasterFor(this.setup);
  }

  /** Each seat's net coins over this match and those before it. */
  get totalWinnings(): number[] | undefined {
    const { game, rules, earlierWinnings } = this.setup;
    return game
      .winnings?.(rules, this.match.state)
      ?.map((coins, seat) => coins + (earlierWinnings?.[seat] ?? 0));
  }

  private tell(step: Step<T>): Step<T> {
    for (const subscriber of this.subscribers) subscriber.onStep(step);
    return step;
  }
}
