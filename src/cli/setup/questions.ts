/** The short set-up: asks for whatever the options left out, with a default for each. */
import { range } from '../../base/lists.js';
import {
  BUILT_IN,
  builtInRuleset,
  DEFAULT_RULESET,
  GAMES,
  type Known,
} from '../../catalog/games.js';
import { gameOf } from '../../catalog/ruleset.js';
import { checkSeats, type SetupRequest } from '../../catalog/setup.js';
import {
  amountsOf,
  chooseVariant,
  fittingHouseRules,
  titleOf,
  type Variant,
} from '../../catalog/variant.js';
import { defaultNames, headcount, readPeople, type People } from '../../engine/players.js';
import type { GameDefinition } from '../../games/definition.js';
import type { Amounts } from '../../games/house-rule.js';
import { objectionTo } from '../../language/errors.js';
import { say } from '../../language/say.js';
import { loadRuleset } from '../../node/rulesets.js';
import { themeOf } from '../../screen/theme.js';
import { hearingSignals } from '../exits.js';
import type { Appearance } from '../terminal.js';
import { numberBetween, type Asker } from './asker.js';
import { menuAsker } from './menu-asker.js';
import { plainAsker } from './plain-asker.js';

/** Offers only the games that the other options fit. */
async function askGame(asker: Asker, given: SetupRequest): Promise<string> {
  const offers = BUILT_IN.map(builtInRuleset).flatMap((ruleset) => {
    const game = gameOf(GAMES, ruleset);
    // Until house rules are chosen, an amount only has to be the game's own.
    const fits = given.houseRules
      ? !objectionTo(() => chooseVariant(GAMES, ruleset, given))
      : Object.keys(given.amounts ?? {}).every((amount) => amount in game.amounts);
    if (!fits || (given.botLevel && !game.hasBotLevels)) return [];
    return [
      {
        value: ruleset.name,
        name: titleOf({ game, ruleset, houseRules: [] }),
        description: ruleset.description,
      },
    ];
  });
  if (offers.length > 1) return asker.pickOne(say.setup.game(), offers);
  return offers[0]?.value ?? DEFAULT_RULESET;
}

async function askSeats(
  asker: Asker,
  game: GameDefinition<Known>,
): Promise<{ players: People; bots: number }> {
  const { least, most } = game.seats;
  const players = await asker.type(say.setup.people(game), defaultNames(2).join(', '), (typed) => {
    const people = readPeople(typed);
    checkSeats(game, Math.max(headcount(people), least));
    return people;
  });
  const people = headcount(players);
  if (people === most) return { players, bots: 0 };
  const bots = await asker.type(say.setup.bots(), String(Math.max(0, 2 - people)), (typed) =>
    numberBetween(Math.max(0, least - people), most - people, typed),
  );
  return { players, bots };
}

async function askAmounts(
  asker: Asker,
  { game, rules }: Variant<Known>,
  given: Amounts = {},
): Promise<Amounts> {
  const amounts = { ...given };
  for (const [name, amount] of amountsOf([game])) {
    const { question, most } = amount;
    if (!question) continue;
    const values = new Set([amount.usual(rules) ?? most, ...range(most, 1).reverse()]);
    const offers = [...values].map((value) => ({ value, name: question.offer(value) }));
    amounts[name] ??= await asker.pickOne(question.text(), offers);
  }
  return amounts;
}

function askHouseRules(
  asker: Asker,
  { game, ruleset }: Variant<Known>,
  answers: SetupRequest,
  seats: number,
): Promise<string[]> {
  const offers = fittingHouseRules(game, ruleset).map((rule) => {
    const advice = rule.advice?.(seats);
    return {
      value: rule.name,
      name: advice ? `${rule.name} (${advice})` : rule.name,
      description: rule.summary(),
    };
  });
  return asker.pickAny(say.setup.houseRules(), offers, (houseRules) =>
    checkSeats(game, seats, chooseVariant(GAMES, ruleset, { ...answers, houseRules }).rules),
  );
}

async function askAll(asker: Asker, given: SetupRequest): Promise<SetupRequest> {
  const source = given.source ?? (await askGame(asker, given));
  // A mistake in the options is told before anyone types the names.
  const variant = chooseVariant(GAMES, loadRuleset(source), given.houseRules ? given : {});
  const { players, bots } = await askSeats(asker, variant.game);
  const answers = {
    ...given,
    source,
    players,
    bots,
    amounts: await askAmounts(asker, variant, given.amounts),
  };
  if (bots > 0 && variant.game.hasBotLevels) {
    const levels = (['normal', 'easy', 'hard'] as const).map((value) => ({ value, name: value }));
    answers.botLevel ??= [await asker.pickOne(say.setup.level(), levels)];
  }
  answers.houseRules ??= await askHouseRules(asker, variant, answers, headcount(players) + bots);
  return answers;
}

export const askSetup = (given: SetupRequest, appearance: Appearance): Promise<SetupRequest> =>
  hearingSignals(async () => {
    const asker = appearance.mayRedraw ? await menuAsker(themeOf(appearance)) : plainAsker();
    return askAll(asker, given).finally(() => asker.close());
  });
