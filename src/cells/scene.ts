import type { Size } from '../base/geometry.js';
import { capitalised } from '../base/text.js';
import type { Roll } from '../engine/dice.js';
import type { Card } from '../engine/game.js';
import type { Canvas } from './plain/canvas.js';
import type { Motion } from '../present/motion.js';
import type { Pawn } from '../present/pawns.js';

/** Words that take the whole screen, to be read from the back of a room. */
export interface Placard {
  heading: string;
  text: string;
  answer?: string;
}

export const placardOf = ({ deck, text, answer }: Card, showsAnswer: boolean): Placard => ({
  heading: capitalised(deck),
  text,
  answer: showsAnswer ? answer : undefined,
});

export interface Prompt {
  placard?: Placard;
  question: string;
  /** What the player has typed so far. */
  typed: string;
  /** The keys that work now, such as "q leave", most needed first. */
  keys: readonly string[];
  menu: readonly string[];
  selected: number;
}

export const plainPrompt = (question: string, keys: readonly string[]): Prompt => ({
  question,
  keys,
  typed: '',
  menu: [],
  selected: 0,
});

interface Seat {
  name: string;
  pawn: Pawn;
  /** Where the player stands, at a glance. */
  standing: string;
  chance?: string;
}

/** All that the table's screen shows at one moment. */
export interface Scene {
  title: string;
  /** Nothing if there is no room. */
  board(room: Size): Canvas | undefined;
  /** The columns that the board needs before anything may stand beside it. */
  boardWidth: number;
  /** Whether turns take more words than usual, so that the board should leave room. */
  isTalkative: boolean;
  seats: readonly Seat[];
  /** The seat whose turn it is. */
  up: number;
  pot?: number;
  dice?: Roll;
  /** What has happened, oldest first. The last entry is always shown whole. */
  log: readonly string[];
  /** Takes the place of the dice, the log and the standings once the game is over. */
  ending?: readonly string[];
  prompt: Prompt;
  warning?: string;
  /** A word about the display itself, such as its speed. */
  notice?: string;
  motion?: Motion;
}
