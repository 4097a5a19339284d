import type { Dice, Roll } from '../../engine/dice.js';
import type { GooseRuleset } from './ruleset.js';
import type { Special } from './spaces/kind.js';
import { specialAt } from './spaces/kinds.js';

export const START = 0;

export interface OpeningJump {
  roll: Roll;
  to: number;
}

/** All in coins. */
export interface Stakes {
  purse: number;
  stake: number;
  forfeit: boolean;
  buyOutPrice?: number;
}

/** A ruleset made ready for play: spaces by their number, and room for the house rules. */
export interface GooseRules {
  name: string;
  finish: number;
  dice: Dice;
  firstPlayer: GooseRuleset['firstPlayer'];
  layout?: GooseRuleset['layout'];
  overshoot: GooseRuleset['overshoot'];
  collision: GooseRuleset['collision'];
  opening: { when: GooseRuleset['opening']['when']; jumps: readonly OpeningJump[] };
  spaces: readonly (Special | undefined)[];
  /** Whether a held player rolls for an opening throw. */
  heldMayRoll: boolean;
  tellsProps: boolean;
  stakes?: Stakes;
}

export function plainGooseRules(ruleset: GooseRuleset & { name: string }): GooseRules {
  const spaces = new Array<Special | undefined>(ruleset.finish + 1).fill(undefined);
  for (const entry of ruleset.spaces) {
    for (const at of [entry.at].flat()) spaces[at] = specialAt(at, entry);
  }
  return { ...ruleset, spaces, heldMayRoll: false, tellsProps: false };
}

export const isTrap = (rules: GooseRules, space: number): boolean =>
  rules.spaces[space]?.action.holds === true;

export const hasTraps = (rules: GooseRules): boolean =>
  rules.spaces.some((special) => special?.action.holds);

/** In order along the track. */
export const specialsOf = (rules: GooseRules): Special[] =>
  rules.spaces.filter((special) => special !== undefined);
