import type { Roll } from '../engine/dice.js';
import type { Focus, View } from './view.js';

export interface Prompt {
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

/** All that the table's screen shows at one moment. */
export interface Scene {
  title: string;
  view: View;
  names: readonly string[];
  state: unknown;
  focus: Focus;
  /** Each seat's chance of winning, as text, if it is shown. */
  chances?: readonly string[];
  dice?: Roll;
  /** What has happened, oldest first. The last entry is always shown whole. */
  log: readonly string[];
  /** Takes the place of the dice, the log and the standings once the game is over. */
  ending?: readonly string[];
  prompt: Prompt;
  warning?: string;
}
