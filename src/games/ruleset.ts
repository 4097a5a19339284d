/** Reads a ruleset of either game. */
import * as z from 'zod/mini';
import { check, keyword, valueAt, type Checked } from '../format/schema.js';
import { checkGooseRuleset, gooseSchema, type GooseRuleset } from './goose/ruleset.js';
import { checkHorsesRuleset, horsesSchema, type HorsesRuleset } from './horses/ruleset.js';

export type Ruleset = (GooseRuleset | HorsesRuleset) & { name: string };

export function checkRuleset(value: unknown, fallbackName: string): Checked<Ruleset> {
  const game = valueAt(value, 'game') ?? 'goose';
  if (game !== 'goose' && game !== 'horses') {
    return { problems: check(z.object({ game: keyword(['goose', 'horses']) }), value).problems };
  }
  const checked = game === 'goose' ? checkGooseRuleset(value) : checkHorsesRuleset(value);
  if (!checked.value) return { problems: checked.problems };
  const name = checked.value.name || fallbackName;
  return { value: { ...checked.value, $schema: undefined, name }, problems: [] };
}

/** The JSON Schema for editors, made from the schemas that the loader uses. */
export function rulesetJsonSchema(): object {
  const convert = (schema: z.ZodMiniType): object => ({
    ...z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }),
    $schema: undefined,
  });
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A ruleset for the Game of the Goose or Little Horses',
    type: 'object',
    if: { properties: { game: { const: 'horses' } }, required: ['game'] },
    then: convert(horsesSchema),
    else: convert(gooseSchema({})),
  };
}
