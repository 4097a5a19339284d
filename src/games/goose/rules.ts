import type { Dice, Roll } from '../../engine/dice.js';
import type { Picture } from './pictures.js';
import type { Effect, GooseRuleset } from './ruleset.js';

export const START = 0;

export type Special = Effect & { name: string; picture: Picture; prop: string; needs?: string };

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
  game: 'goose';
  name: string;
  description?: string;
  finish: number;
  dice: Dice;
  firstPlayer: GooseRuleset['firstPlayer'];
  overshoot: GooseRuleset['overshoot'];
  collision: GooseRuleset['collision'];
  opening: { when: GooseRuleset['opening']['when']; jumps: readonly OpeningJump[] };
  spaces: readonly (Special | undefined)[];
  /** Whether a held player rolls for an opening throw. */
  heldMayRoll: boolean;
  tellsProps: boolean;
  stakes?: Stakes;
}

type Dressing = Pick<Special, 'name' | 'picture' | 'prop'>;

/** For a space that brings no name, picture or prop of its own. */
const DRESSINGS = {
  repeat: { name: 'Goose', picture: 'goose', prop: 'Flap your wings and honk!' },
  forward: { name: 'Bridge', picture: 'bridge', prop: 'Cross in giant steps.' },
  back: { name: 'Maze', picture: 'maze', prop: 'Turn round twice, then find your way back.' },
  again: { name: 'Dice', picture: 'dice', prop: 'Blow on the dice for luck.' },
  wait: { name: 'Inn', picture: 'hourglass', prop: 'Sit down and give a great big yawn.' },
  trap: { name: 'Well', picture: 'well', prop: 'Crouch down small and call for help.' },
} satisfies Record<string, Dressing>;

function dressingOf(entry: Effect, at: number): Dressing {
  if (entry.effect !== 'jump') return DRESSINGS[entry.effect];
  if (entry.to === at) return DRESSINGS.again;
  return entry.to > at ? DRESSINGS.forward : DRESSINGS.back;
}

export function plainGooseRules(ruleset: GooseRuleset & { name: string }): GooseRules {
  const spaces = new Array<Special | undefined>(ruleset.finish + 1).fill(undefined);
  for (const { at: places, ...entry } of ruleset.spaces) {
    for (const at of [places].flat()) {
      const { name, picture, prop } = dressingOf(entry, at);
      spaces[at] = { picture, ...entry, name: entry.name || name, prop: entry.prop || prop };
    }
  }
  return { ...ruleset, spaces, heldMayRoll: false, tellsProps: false };
}

export const isTrap = (rules: GooseRules, space: number): boolean =>
  rules.spaces[space]?.effect === 'trap';

export const hasTraps = (rules: GooseRules): boolean =>
  rules.spaces.some((special) => special?.effect === 'trap');

/** The special spaces with their numbers, in order along the track. */
export const specialsOf = (rules: GooseRules): { at: number; special: Special }[] =>
  rules.spaces.flatMap((special, at) => (special ? [{ at, special }] : []));
