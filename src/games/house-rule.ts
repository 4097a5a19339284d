import { UserError } from '../user-error.js';

/** The numbers that players may set beside the house rules. */
export interface Amounts {
  purse?: number;
  stake?: number;
  /** In stakes. */
  buyOutCost?: number;
  horses?: number;
}

export interface HouseRuleText {
  name: string;
  /** One line, for lists and menus. */
  summary: string;
  preventsDraws?: true;
  /** Whom the set-up should suggest it to, if anyone. */
  advice?(table: { seats: number }): string | false;
}

/** A house rule changes the rules once, before play. From then on only their fields are read. */
export interface HouseRule<Rules> extends HouseRuleText {
  /** Why these rules give it nothing to act on, if so. */
  obstacle?(rules: Rules): string | undefined;
  apply(rules: Rules, amounts: Amounts): Rules;
}

/** Obstacles are judged on the plain rules, so one house rule may leave another idle. */
export function applyHouseRules<Rules extends { name: string }>(
  plain: Rules,
  chosen: readonly HouseRule<Rules>[],
  amounts: Amounts,
): Rules {
  for (const rule of chosen) {
    const obstacle = rule.obstacle?.(plain);
    if (obstacle) {
      throw new UserError(
        `The house rule ${rule.name} does not fit ${plain.name}: ${obstacle}. Leave it out.`,
      );
    }
  }
  return chosen.reduce((rules, rule) => rule.apply(rules, amounts), plain);
}
