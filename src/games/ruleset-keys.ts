import * as z from 'zod/mini';
import { about, exactText, keyword, orElse, text } from '../format/schema.js';

/** The keys that every game's ruleset has. */
export const commonKeys = {
  $schema: about('Where editors find this schema.', z.optional(exactText())),
  version: about(
    'The version of the file format.',
    orElse(1, z.literal(1, '1 (a later format needs a later release of goose)')),
  ),
  name: about("The game's name. Without it, the file's name is used.", z.optional(text())),
  description: about('A line about the game.', z.optional(text())),
  firstPlayer: about(
    'Who starts: the highest roll, or the first player listed.',
    orElse('listed', keyword(['roll', 'listed'])),
  ),
};
