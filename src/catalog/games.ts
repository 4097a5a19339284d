import dutch from '../../rulesets/dutch.json' with { type: 'json' };
import french from '../../rulesets/french.json' with { type: 'json' };
import horses from '../../rulesets/horses.json' with { type: 'json' };
import medici from '../../rulesets/medici.json' with { type: 'json' };
import snakes from '../../rulesets/snakes.json' with { type: 'json' };
import type { GameDefinition, Ruleset } from '../games/definition.js';
import { gooseGame } from '../games/goose/game.js';
import { horsesGame } from '../games/horses/game.js';
import { oneOf } from '../language/suggestions.js';
import { checkRuleset, type Games } from './ruleset.js';

/** The first is the game of a ruleset that names none. */
const DEFINITIONS = [gooseGame, horsesGame];

type TypesOf<Definition> = Definition extends GameDefinition<infer T> ? T : never;

/** The types of any game in the list. */
export type Known = TypesOf<(typeof DEFINITIONS)[number]>;

export const GAMES: Games<Known> = DEFINITIONS;

/** The first is the default. */
const RULESETS: Record<string, object> = { medici, french, horses, dutch, snakes };
const ALIASES: Record<string, object> = {
  oie: french,
  'little-horses': horses,
  'petits-chevaux': horses,
};

export const BUILT_IN = Object.keys(RULESETS);
export const DEFAULT_RULESET = BUILT_IN[0]!;
export const BUILT_IN_NAMES = [...BUILT_IN, ...Object.keys(ALIASES)];

export function builtInRuleset(typed: string): Ruleset<Known> {
  const name = oneOf(typed, BUILT_IN_NAMES, 'unknown-ruleset');
  return checkRuleset(GAMES, RULESETS[name] ?? ALIASES[name], name).value!;
}
