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
import { latestUnfinished, type Unfinished } from '../../node/save-folder.js';
import { latestNames } from '../../node/save-list.js';
import { escapedLines } from '../../screen/paint/escapes.js';
import { titleBanner } from '../../screen/paint/title.js';
import { themeOf } from '../../screen/theme.js';
import { hearingSignals } from '../exits.js';
import { screenSize, writeLines, type Appearance } from '../terminal.js';
import { numberBetween, type Asker, type Offer } from './asker.js';
import { menuAsker } from './menu-asker.js';
import { plainAsker } from './plain-asker.js';

function offerToGoOn(unfinished: Unfinished): Offer<Unfinished> {
  const { setup, match } = unfinished.saved;
  return {
    value: unfinished,
    name: say.setup.goOn({ players: setup.players.map(({ name }) => name) }),
    description: say.setup.howFar({ title: titleOf(setup), turns: match.turns }),
  };
}

/** Offers only the games that the other options fit. */
async function askGame(
  asker: Asker,
  given: SetupRequest,
  unfinished?: Unfinished,
): Promise<string | Unfinished> {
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
  if (unfinished) {
    return asker.pickOne<string | Unfinished>(say.setup.game(), [
      offerToGoOn(unfinished),
      ...offers,
    ]);
  }
  if (offers.length > 1) return asker.pickOne(say.setup.game(), offers);
  return offers[0]?.value ?? DEFAULT_RULESET;
}

async function askSeats(
  asker: Asker,
  game: GameDefinition<Known>,
): Promise<{ players: People; bots: number }> {
  const { least, most } = game.seats;
  const known = latestNames();
  const usual = known && known.length <= most ? known : defaultNames(2);
  const players = await asker.type(say.setup.people(game), usual.join(', '), (typed) => {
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

async function askAll(
  asker: Asker,
  given: SetupRequest,
  unfinished?: Unfinished,
): Promise<SetupRequest | Unfinished> {
  const source = given.source ?? (await askGame(asker, given, unfinished));
  if (typeof source !== 'string') return source;
  unfinished?.file.release();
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

async function showTitle({ depth }: Appearance): Promise<void> {
  const banner = depth && titleBanner(screenSize());
  await writeLines(banner ? [...escapedLines(banner, depth), ''] : [say.screen.tagline()]);
}

/** With `mayGoOn`, the answer may be the latest unfinished game. */
export async function askSetup(
  given: SetupRequest,
  appearance: Appearance,
  mayGoOn: boolean,
): Promise<SetupRequest | Unfinished> {
  await showTitle(appearance);
  // A save that cannot be had is no reason not to begin a new game.
  const unfinished = mayGoOn ? await latestUnfinished(() => {}).catch(() => undefined) : undefined;
  return hearingSignals(async () => {
    const asker = appearance.mayRedraw ? await menuAsker(themeOf(appearance)) : plainAsker();
    return askAll(asker, given, unfinished).finally(() => asker.close());
  });
}
