import { capitalised } from '../text/words.js';
import { explainGoose } from './goose/explain.js';
import { explainHorses } from './horses/explain.js';
import { paragraphs, type Section } from './section.js';
import { GAMES, type Rules, type Variant } from './variant.js';

export function titleOf({ ruleset: { game, name }, houseRules }: Variant): string {
  const title = name === game ? GAMES[game].title : `${GAMES[game].title}: ${capitalised(name)}`;
  return houseRules.length ? `${title}, with ${houseRules.join(', ')}` : title;
}

/** The rules in words, built from their data. */
export const explain = (rules: Rules): Section[] =>
  rules.game === 'goose' ? explainGoose(rules) : explainHorses(rules);

export const explainWithTitle = (variant: Variant, rules: Rules): Section[] => [
  paragraphs(titleOf(variant), [rules.description || 'A board of your own.']),
  ...explain(rules),
];
