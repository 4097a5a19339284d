import * as z from 'zod/mini';
import { multilingual } from '../json/multilingual-text.js';
import { about, exactText, keyword, orElse } from '../json/schema.js';
import { say } from '../language/say.js';

/** The keys that every game's ruleset has. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type
export const commonKeys = () => ({
  $schema: about(say.key.schema(), z.optional(exactText())),
  version: about(say.key.version(), orElse(1, z.literal(1, { error: say.expected.version }))),
  name: about(say.key.name(), z.optional(multilingual())),
  description: about(say.key.description(), z.optional(multilingual())),
  firstPlayer: about(say.key.firstPlayer(), orElse('listed', keyword(['roll', 'listed']))),
});
