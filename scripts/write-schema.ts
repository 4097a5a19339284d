import { writeFileSync } from 'node:fs';
import { readableJson } from '../src/format/json-layout.js';
import { rulesetJsonSchema } from '../src/games/ruleset.js';

writeFileSync('ruleset.schema.json', readableJson(rulesetJsonSchema()));
