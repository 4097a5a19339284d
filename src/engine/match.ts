import { quoted } from '../text/printable.js';
import { canShow, rollDice, type Roll } from './dice.js';
import type { BotLevel, Game, Need, Transition } from './game.js';
import { randomStream, type Random } from './random.js';
import { afterRoll, beginRollOff, nextToRoll, type RollOff } from './roll-off.js';

export interface Player {
  name: string;
  bot: boolean;
  /** How the computer chooses for this seat, whenever it does. */
  level?: BotLevel;
}

export interface MatchSetup {
  seed: string;
  dice: 'seeded' | 'manual';
  players: readonly Player[];
  /** The seat that starts, if not found the ruleset's way. */
  first?: number;
}

/** A roll, the key of a choice, or a seat given to the computer. */
export type Input = Roll | string | { handOver: number };

export type MatchEvent =
  | { type: 'roll-off'; player: number; dice: Roll }
  | { type: 'tie'; players: readonly number[] }
  | { type: 'first'; player: number }
  | { type: 'hand-over'; player: number };

/** What one input, or one turn without input, did to the match. */
export interface Step extends Transition {
  player: number;
  before: unknown;
  /** The engine's own events, which come before the game's. */
  notices: readonly MatchEvent[];
}

export type Status = 'won' | 'draw' | 'unfinished';

export class IllegalInput extends Error {}

/** A game in play. Its set-up and its inputs are all there is to it: see history.ts. */
export class Match {
  /** Where in `inputs` the last one that a person gave stands. */
  lastPersonalInput: number | undefined;
  readonly opening: Step;
  state: unknown;
  turns = 0;

  private applied = 0;
  private rollOff: RollOff | undefined;
  private readonly bots: boolean[];
  private readonly diceStream: Random;
  private seededRoll: Roll;

  /** A match that goes through known inputs again shares their list, which may be very long. */
  constructor(
    readonly game: Game,
    readonly setup: MatchSetup,
    readonly inputs: Input[] = [],
  ) {
    this.bots = setup.players.map(({ bot }) => bot);
    this.diceStream = randomStream(setup.seed, 'dice');
    this.seededRoll = rollDice(game.dice, this.diceStream);
    this.state = game.start(0).state;
    if (setup.first === undefined && game.firstPlayer === 'roll' && game.seats > 1) {
      this.rollOff = beginRollOff(game.seats);
    }
    this.opening = this.rollOff ? this.notice(0, []) : this.begin(setup.first ?? 0, []);
  }

  get need(): Need {
    if (this.rollOff) return { kind: 'roll', player: nextToRoll(this.rollOff) };
    return this.game.need(this.state);
  }

  get isRollingOff(): boolean {
    return this.rollOff !== undefined;
  }

  get winner(): number | null {
    const { need } = this;
    return need.kind === 'over' ? need.winner : null;
  }

  get status(): Status {
    if (this.need.kind !== 'over') return 'unfinished';
    return this.winner === null ? 'draw' : 'won';
  }

  isBot(seat: number): boolean {
    return this.bots[seat]!;
  }

  get awaitsTypedRoll(): boolean {
    const { need } = this;
    return need.kind === 'roll' && this.setup.dice === 'manual' && !this.isBot(need.player);
  }

  /** Nobody is asked to roll seeded dice for who starts: the game begins sooner. */
  get awaitsPerson(): boolean {
    const { need } = this;
    if (need.kind === 'over' || need.kind === 'pass' || this.isBot(need.player)) return false;
    return !this.rollOff || this.awaitsTypedRoll;
  }

  /** Takes the next step with the seeded dice, a bot's choice or, for a pass, nothing. */
  advance(): Step {
    const { need, game, state } = this;
    if (need.kind === 'over') throw new IllegalInput('the game was already over');
    if (need.kind === 'pass') return this.take(need.player, game.pass!(state));
    if (need.kind === 'roll') return this.apply(this.seededRoll);

    // A stream for each choice: it comes out the same after an undo or a resume.
    let stream: Random | undefined;
    const random: Random = () =>
      (stream ??= randomStream(this.setup.seed, `bot ${this.applied}`))();
    const level = this.setup.players[need.player]!.level ?? 'normal';
    return this.apply(game.keyOf(game.botChoice(state, level, random)));
  }

  apply(input: Input): Step {
    const isPersonal = this.awaitsPerson;
    const step = this.stepFor(input);
    if (isPersonal) this.lastPersonalInput = this.applied;
    this.inputs[this.applied++] = input;
    return step;
  }

  private stepFor(input: Input): Step {
    const { need, game } = this;
    if (need.kind === 'over') throw new IllegalInput('the game was already over');
    if (typeof input === 'string') {
      const choices = need.kind === 'choice' ? need.choices : [];
      const choice = choices.find((candidate) => game.keyOf(candidate) === input);
      if (choice === undefined) throw new IllegalInput(`${quoted(input)} was not a legal choice`);
      return this.take(need.player, game.choose(this.state, choice));
    }
    if ('handOver' in input) return this.handOver(input.handOver);
    if (need.kind !== 'roll') throw new IllegalInput('no roll was due');
    return this.roll(need.player, input);
  }

  private roll(player: number, roll: Roll): Step {
    if (!canShow(this.game.dice, roll)) {
      throw new IllegalInput(`the dice cannot show ${quoted(roll)}`);
    }
    if (!this.awaitsTypedRoll) {
      if (roll.some((face, die) => face !== this.seededRoll[die])) {
        throw new IllegalInput(`the seed rolls ${quoted(this.seededRoll)}, not ${quoted(roll)}`);
      }
      this.seededRoll = rollDice(this.game.dice, this.diceStream);
    }
    if (!this.rollOff) return this.take(player, this.game.roll(this.state, roll));

    const { contenders, totals } = (this.rollOff = afterRoll(this.rollOff, roll));
    const notices: MatchEvent[] = [{ type: 'roll-off', player, dice: roll }];
    if (contenders.length === 1) return this.begin(contenders[0]!, notices);
    if (totals.length === 0) notices.push({ type: 'tie', players: contenders });
    return this.notice(player, notices);
  }

  private handOver(player: number): Step {
    if (this.bots[player] !== false) {
      throw new IllegalInput(`no person sat in seat ${player + 1} to hand it over`);
    }
    this.bots[player] = true;
    return this.notice(player, [{ type: 'hand-over', player }]);
  }

  private begin(first: number, notices: readonly MatchEvent[]): Step {
    this.rollOff = undefined;
    const started: MatchEvent[] = notices.length ? [{ type: 'first', player: first }] : [];
    return this.take(first, this.game.start(first), [...notices, ...started]);
  }

  private notice(player: number, notices: readonly MatchEvent[]): Step {
    return this.take(player, { state: this.state, events: [], endsTurn: false }, notices);
  }

  private take(player: number, change: Transition, notices: readonly MatchEvent[] = []): Step {
    const { state, events, endsTurn } = change;
    const step = { player, before: this.state, state, events, endsTurn, notices };
    this.state = state;
    if (endsTurn) this.turns++;
    return step;
  }
}
