import type { Forecaster } from '../analysis/forecast.js';
import type { Saved } from '../catalog/save.js';
import type { Setup } from '../catalog/setup.js';
import type { Types } from '../engine/game.js';
import { Match } from '../engine/match.js';
import { newSeed, randomStream } from '../engine/random.js';

/** A match with its set-up and its players' names. */
export class Table<T extends Types> implements Saved<T> {
  readonly names: readonly string[];
  /** There once `watchOdds` has been called. */
  forecaster: Forecaster<T> | undefined;
  /** A guest's table has no seed, until the host tells it at the end. */
  toldSeed: string | undefined;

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

  /** Each seat's net coins over this match and those before it. */
  get totalWinnings(): number[] | undefined {
    const { game, rules, earlierWinnings } = this.setup;
    return game
      .winnings?.(rules, this.match.state)
      ?.map((coins, seat) => coins + (earlierWinnings?.[seat] ?? 0));
  }

  /** Unless it is given, its seed follows from this one, so that one seed repeats a whole series. */
  rematch(changes?: Partial<Setup<T>>): Table<T> {
    const seed = newSeed(randomStream(this.setup.seed, 'rematch'));
    const earlierWinnings = this.totalWinnings;
    return new Table({ ...this.setup, seed, earlierWinnings, hosting: undefined, ...changes });
  }

  /** If they are wanted now, or were when the game was set up. */
  async watchOdds(areWanted: boolean): Promise<void> {
    if (this.forecaster || !(areWanted || this.setup.odds)) return;
    this.forecaster = await (await import('../analysis/forecast.js')).forecasterFor(this.setup);
  }
}
