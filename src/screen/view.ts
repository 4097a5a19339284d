import type { GameEvent } from '../engine/game.js';
import type { Canvas, Size } from './canvas.js';
import type { Token } from './tokens.js';

/** One picture of a move under way. */
export interface Frame<State = unknown> {
  state: State;
  milliseconds: number;
}

export interface Focus<Choice = unknown> {
  player: number;
  /** The highlighted choice, to mark on the board. */
  choice?: Choice;
}

/** How one game looks and reads, for these players. Every method is pure. */
export interface View<State = unknown, Choice = unknown, Event extends GameEvent = GameEvent> {
  readonly tokens: readonly Token[];
  /** The columns that the board needs before anything may stand beside it. */
  readonly boardWidth: number;
  /** Whether turns take more words than usual, so that the board should leave room. */
  readonly isTalkative: boolean;
  /** How long to leave a turn on screen before one that asks nobody. */
  readonly pauseMilliseconds: number;
  /** Explains the signs on the board. */
  readonly legend: string;

  /** Nothing if there is no room. */
  board(state: State, room: Size, focus: Focus<Choice>): Canvas | undefined;
  /** At its usual scale, however tall that makes it. */
  wholeBoard(state: State, width: number): Canvas | undefined;
  frames(before: State, events: readonly Event[]): Frame<State>[];
  narrate(events: readonly Event[]): string[];

  /** In as few characters as can be read at a glance: "31 held". */
  standing(state: State, seat: number): string;
  /** To follow the player's name: "is held at the Well (31)". */
  whereabouts(state: State, seat: number): string;
  whatLiesAhead(state: State, seat: number): string[];
  /** Higher is nearer to winning. */
  score(state: State, seat: number): number;
  /** For games with coins. */
  pot?(state: State): number | undefined;
  winnings?(state: State): number[] | undefined;

  /** To follow the player's name, when a choice is needed. */
  question(state: State): string;
  describe(choice: Choice, state: State): string;
  hint(state: State): { choice: Choice; reason: string };
}
