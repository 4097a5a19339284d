import type { Dice, Roll } from './dice.js';
import type { Random } from './random.js';

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** One thing that happened. Sentences, animation and `--json` are all drawn from these. */
export interface GameEvent {
  type: string;
}

/** What must happen next. A `pass` is a whole turn that takes no input, such as a missed one. */
export type Need<Choice = unknown> =
  | { kind: 'roll'; player: number }
  | { kind: 'choice'; player: number; choices: readonly Choice[] }
  | { kind: 'pass'; player: number }
  | { kind: 'over'; winner: number | null };

export interface Transition<State = unknown, Event extends GameEvent = GameEvent> {
  state: State;
  events: readonly Event[];
  endsTurn: boolean;
}

/** The public figures of a state, as `--json` prints them. */
export interface Snapshot {
  players: object[];
  pot?: number;
}

/** A game's rules for a number of seats. Every method is pure: chance comes in as a roll. */
export interface Game<State = unknown, Choice = unknown, Event extends GameEvent = GameEvent> {
  readonly seats: number;
  readonly dice: Dice;
  readonly firstPlayer: 'roll' | 'listed';
  start(first: number): Transition<State, Event>;
  need(state: State): Need<Choice>;
  roll(state: State, roll: Roll): Transition<State, Event>;
  choose(state: State, choice: Choice): Transition<State, Event>;
  /** Only for games that ever need one. */
  pass?(state: State): Transition<State, Event>;
  /** How a save spells the choice: lower case, and the same in every release. */
  keyOf(choice: Choice): string;
  botChoice(state: State, level: BotLevel, random: Random): Choice;
  snapshot(state: State): Snapshot;
}
