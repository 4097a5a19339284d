import type { HouseRule } from '../house-rule.js';
import type { HorsesRuleset } from './ruleset.js';

export type HorsesRules = HorsesRuleset & { name: string };

export const HORSES_HOUSE_RULES: readonly HouseRule<HorsesRules>[] = [
  {
    name: 'six-to-start',
    summary: 'A 6 on one die, not a double, brings a horse out.',
    advice: () => 'a quicker start',
    apply: (rules) => ({ ...rules, enter: 'six' }),
  },
  {
    name: 'short-game',
    summary: 'The first with every horse on the ladder wins.',
    advice: () => 'a shorter game',
    apply: (rules) => ({ ...rules, goal: 'ladder' }),
  },
  {
    name: 'one-die',
    summary: 'One die: a 6 brings a horse out and earns another turn.',
    apply: (rules) => ({
      ...rules,
      dice: { ...rules.dice, count: 1 },
      enter: 'six',
      sixRollsAgain: true,
    }),
  },
  {
    name: 'overtaking',
    summary: 'Horses may pass each other, as in ludo.',
    apply: (rules) => ({ ...rules, overtaking: true }),
  },
];
