import { writeFileSync } from 'node:fs';
import { GAMES } from '../src/catalog/games.js';
import { rulesetJsonSchema } from '../src/catalog/ruleset.js';
import { readableJson } from '../src/json/layout.js';

writeFileSync('ruleset.schema.json', readableJson(rulesetJsonSchema(GAMES)));
