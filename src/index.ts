/** The library, described in docs/library.md. All of it is a promise. */
import { builtInRuleset, DEFAULT_RULESET, GAMES } from './catalog/games.js';
import { libraryFor } from './library/library.js';
import type {
  GameInPlay,
  GameOptions,
  Odds,
  OddsOptions,
  SimulateOptions,
} from './library/types.js';

export type * from './library/types.js';

const library = libraryFor(GAMES, (name = DEFAULT_RULESET) => builtInRuleset(name));

export const newGame: (options?: GameOptions) => GameInPlay = library.newGame;
export const openSave: (text: string) => GameInPlay = library.openSave;
export const odds: (options?: OddsOptions) => Promise<Odds> = library.odds;
export const simulate: (options?: SimulateOptions) => Promise<Odds> = library.simulate;
