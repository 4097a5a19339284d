/** A variant is a ruleset with house rules and amounts: all that decides how a game is played. */
import type { Game } from '../engine/game.js';
import { oneOf } from '../text/nearest.js';
import { folded } from '../text/printable.js';
import { UserError } from '../user-error.js';
import { gooseGame } from './goose/game.js';
import { GOOSE_HOUSE_RULES, USUAL_AMOUNTS } from './goose/house-rules.js';
import { boardFault } from './goose/reach.js';
import { plainGooseRules, type GooseRules } from './goose/rules.js';
import { horsesGame } from './horses/game.js';
import { HORSES_HOUSE_RULES, type HorsesRules } from './horses/rules.js';
import { applyHouseRules, type Amounts, type HouseRuleText } from './house-rule.js';
import type { Ruleset } from './ruleset.js';

export interface Variant {
  ruleset: Ruleset;
  houseRules: readonly string[];
  amounts: Amounts;
}

export type Rules = GooseRules | HorsesRules;

export const GAMES = {
  goose: { title: 'The Game of the Goose', least: 1, most: 100, houseRules: GOOSE_HOUSE_RULES },
  horses: { title: 'Little Horses', least: 2, most: 4, houseRules: HORSES_HOUSE_RULES },
};

/** The board can leave a piece with no way to end the game. */
export class UnplayableBoard extends UserError {
  constructor(
    readonly fault: string,
    { ruleset, houseRules }: Variant,
  ) {
    const under = houseRules.length ? ` with ${houseRules.join(', ')}` : '';
    super(`The board ${ruleset.name} cannot be played${under}. ${fault}`);
  }
}

/** The proper names of the house rules typed, each once. */
export function houseRuleNames({ game, name }: Ruleset, typed: readonly string[]): string[] {
  const own = GAMES[game].houseRules.map((rule) => rule.name);
  const other = GAMES[game === 'goose' ? 'horses' : 'goose'];
  const names = [...new Set(typed)].map((word) => {
    if (!other.houseRules.some((rule) => rule.name === folded(word))) {
      return oneOf(word, own, 'house rule');
    }
    throw new UserError(
      `The house rule ${folded(word)} belongs to ${other.title}, not to ${name}. ` +
        `Choose from ${own.join(', ')}.`,
    );
  });
  return [...new Set(names)];
}

/** The amounts that have a meaning in this variant, with the usual value of each. */
export function usualAmounts(ruleset: Ruleset, houseRules: readonly string[]): Amounts {
  if (ruleset.game === 'horses') return { horses: ruleset.horses };
  const { stakes } = gooseRulesOf(plainGooseRules(ruleset), houseRules, {});
  if (!stakes) return {};
  const { buyOutCost, ...coins } = USUAL_AMOUNTS;
  return stakes.buyOutPrice === undefined ? coins : { ...coins, buyOutCost };
}

const among = <Rule extends HouseRuleText>(
  all: readonly Rule[],
  names: readonly string[],
): Rule[] => all.filter(({ name }) => names.includes(name));

const gooseRulesOf = (plain: GooseRules, names: readonly string[], amounts: Amounts): GooseRules =>
  applyHouseRules(plain, among(GOOSE_HOUSE_RULES, names), amounts);

export function rulesOf(variant: Variant): Rules {
  const { ruleset, houseRules, amounts } = variant;
  if (ruleset.game === 'horses') {
    const plain = { ...ruleset, horses: amounts.horses ?? ruleset.horses };
    return applyHouseRules(plain, among(HORSES_HOUSE_RULES, houseRules), amounts);
  }
  const rules = gooseRulesOf(plainGooseRules(ruleset), houseRules, amounts);
  const fault = boardFault(rules);
  if (fault) throw new UnplayableBoard(fault, variant);
  return rules;
}

/** The house rules that this ruleset gives something to act on. */
export function fittingHouseRules(ruleset: Ruleset): readonly HouseRuleText[] {
  if (ruleset.game === 'horses') return HORSES_HOUSE_RULES;
  const plain = plainGooseRules(ruleset);
  return GOOSE_HOUSE_RULES.filter((rule) => !rule.obstacle?.(plain));
}

export function checkSeats(game: Ruleset['game'], seats: number): void {
  const { title, least, most } = GAMES[game];
  if (seats < least || seats > most) {
    throw new UserError(
      `${title} is for ${least} to ${most} players, counting computer players, not ${seats}.`,
    );
  }
}

export function gameOf(rules: Rules, seats: number): Game {
  checkSeats(rules.game, seats);
  if (rules.game === 'horses') return horsesGame(rules, seats);
  if (rules.stakes && seats < 2) {
    throw new UserError('Stakes need two or more players. Add one, or play without coins.');
  }
  return gooseGame(rules, seats);
}
