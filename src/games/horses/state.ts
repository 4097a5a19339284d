import type { Roll } from '../../engine/dice.js';
import type { Horse, Play } from './plays.js';
import type { HorsesRules } from './rules.js';
import type { HorsesRuleset } from './ruleset.js';
import type { Field } from './track.js';

export interface HorsesState {
  field: Field;
  current: number;
  /** The dice still to play. Empty before the throw. */
  hand: Roll;
  /** The plays to choose from. A forced play is made at once, so never just one. */
  plays: readonly Play[];
  rollsAgain: boolean;
  /** Under three-tries, the throws in a row that have brought no horse out. */
  failedTries?: number;
  /** Undefined during play, and null for a draw. */
  winner: number | null | undefined;
}

export type HorsesEvent =
  | { type: 'roll'; player: number; dice: Roll }
  | ({ type: 'move'; player: number } & Play)
  | ({ type: 'capture'; by: number; from: number } & Horse)
  | { type: 'no-play'; player: number; dice: Roll }
  | { type: 'roll-again'; player: number; triesLeft?: number }
  | { type: 'win'; player: number }
  | { type: 'draw'; bell: true };

export interface Horses {
  ruleset: HorsesRuleset;
  rules: HorsesRules;
  state: HorsesState;
  choice: Play;
  event: HorsesEvent;
}
