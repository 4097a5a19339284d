/** Turns options into a variant and its players, refusing any that could have no effect. */
import type { Player } from '../engine/match.js';
import { findSeat, headcount, seatPlayers } from '../engine/players.js';
import type { Amounts } from '../games/house-rule.js';
import type { Ruleset } from '../games/ruleset.js';
import { checkSeats, houseRuleNames, usualAmounts, type Variant } from '../games/variant.js';
import { UserError } from '../user-error.js';
import type { SeatOptions, VariantOptions } from './options.js';

export const AMOUNT_FLAGS = {
  purse: '--purse',
  stake: '--stake',
  buyOutCost: '--buy-out-cost',
  horses: '--horses',
} as const;

export const AMOUNTS = Object.keys(AMOUNT_FLAGS) as (keyof Amounts)[];

function idleAmount(amount: keyof Amounts, { game, name }: Ruleset): UserError {
  const flag = AMOUNT_FLAGS[amount];
  if (amount === 'horses') {
    return new UserError(`${flag} is for Little Horses, not ${name}. Add --ruleset horses.`);
  }
  if (game === 'horses') {
    return new UserError(`${flag} is for the Game of the Goose: ${name} has no coins.`);
  }
  const rule = amount === 'buyOutCost' ? 'buy-out' : 'stakes';
  return new UserError(
    `${flag} has no effect without the house rule ${rule}. Add --house-rules ${rule}.`,
  );
}

/** Takes only the amounts that these house rules use. */
export function variantWith(
  ruleset: Ruleset,
  houseRules: readonly string[],
  given: Amounts,
): Variant {
  const amounts = usualAmounts(ruleset, houseRules);
  for (const amount of AMOUNTS) {
    if (amount in amounts) amounts[amount] = given[amount] ?? amounts[amount];
  }
  return { ruleset, houseRules, amounts };
}

export function chooseVariant(ruleset: Ruleset, options: VariantOptions): Variant {
  const variant = variantWith(ruleset, houseRuleNames(ruleset, options.houseRules ?? []), options);
  const idle = AMOUNTS.find(
    (amount) => options[amount] !== undefined && !(amount in variant.amounts),
  );
  if (idle) throw idleAmount(idle, ruleset);
  return variant;
}

export function chooseSeats(
  ruleset: Ruleset,
  options: SeatOptions,
): { players: Player[]; first?: number } {
  const { bots = 0, players: people = options.bots === undefined ? 2 : 1, botLevel } = options;
  const seats = headcount(people) + bots;
  checkSeats(ruleset.game, seats);
  if (botLevel && ruleset.game !== 'horses') {
    throw new UserError(
      `--bot-level is for Little Horses: in ${ruleset.name} the dice decide. Leave it out.`,
    );
  }
  if (botLevel && botLevel.length !== 1 && botLevel.length !== seats) {
    throw new UserError(
      `--bot-level has ${botLevel.length} levels for ${seats} seats. Give one for all, or one for each.`,
    );
  }
  const players = seatPlayers(people, bots).map((player, seat) =>
    ruleset.game === 'horses'
      ? { ...player, level: botLevel?.[seat] ?? botLevel?.[0] ?? 'normal' }
      : player,
  );
  return {
    players,
    first: options.first === undefined ? undefined : findSeat(players, options.first),
  };
}
