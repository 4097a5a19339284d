import type { Game } from '../../engine/game.js';
import { playoutOf, type Chooser } from '../../engine/playout.js';
import { say } from '../../language/say.js';
import type { Simulator } from '../analysis.js';
import type { HorsesRules } from './rules.js';
import type { Horses } from './state.js';

export const VERY_LONG = 800;

export const simulatorFor = (
  game: Game<Horses>,
  rules: HorsesRules,
  choosers: readonly Chooser<Horses>[],
): Simulator<Horses> => ({
  playout: playoutOf(game, rules, choosers),
  turnCost: choosers.every((chooser) => chooser === 'easy' || chooser === 'normal') ? 80 : 1000,
});

export const obstacleTo = (): string => say.reason.choices();
