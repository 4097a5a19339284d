/** The short set-up: asks for whatever the options left out, with a default for each. */
import { defaultNames, headcount, readPeople, type People } from '../../engine/players.js';
import { titleOf } from '../../games/explain.js';
import type { Ruleset } from '../../games/ruleset.js';
import { checkSeats, fittingHouseRules, gameOf, GAMES, rulesOf } from '../../games/variant.js';
import { range } from '../../lists.js';
import { counted } from '../../text/words.js';
import { chooseVariant } from '../choose-variant.js';
import { hearingSignals } from '../exits.js';
import { BUILT_IN, loadRuleset } from '../files/rulesets.js';
import { wholeNumber, type SeatOptions, type VariantOptions } from '../options.js';
import { mayRedraw, themeFor, type DisplayOptions } from '../terminal.js';
import { objectionTo, type Asker } from './asker.js';
import { menuAsker } from './menu-asker.js';
import { plainAsker } from './plain-asker.js';

type Answers = VariantOptions & SeatOptions;

/** Offers only the games that the other options fit. */
async function askGame(asker: Asker, given: Answers): Promise<string> {
  const fits = (ruleset: Ruleset): boolean =>
    (!given.botLevel || ruleset.game === 'horses') &&
    (ruleset.game === 'goose' && !given.houseRules
      ? given.horses === undefined
      : !objectionTo(() => chooseVariant(ruleset, given)));
  const rulesets = BUILT_IN.map((name) => loadRuleset(name));
  const offers = rulesets.filter(fits).map((ruleset) => ({
    value: ruleset.name,
    name: titleOf({ ruleset, houseRules: [], amounts: {} }),
    description: ruleset.description,
  }));
  if (offers.length > 1) return asker.pickOne('Which game?', offers);
  return offers[0]?.value ?? BUILT_IN[0]!;
}

async function askSeats(
  asker: Asker,
  { game }: Ruleset,
): Promise<{ players: People; bots: number }> {
  const order = game === 'horses' ? ', youngest first' : '';
  const players = await asker.type(
    `Who is playing? Names with commas${order}:`,
    defaultNames(2).join(', '),
    (typed) => {
      const people = readPeople(typed);
      checkSeats(game, Math.max(headcount(people), GAMES[game].least));
      return people;
    },
  );
  const people = headcount(players);
  if (people === GAMES[game].most) return { players, bots: 0 };
  const bots = await asker.type(
    'How many computer players?',
    String(Math.max(0, 2 - people)),
    (typed) =>
      wholeNumber(Math.max(0, GAMES[game].least - people), GAMES[game].most - people)(
        typed,
        'The answer',
      ),
  );
  return { players, bots };
}

function askHorses(asker: Asker, usual: number): Promise<number> {
  const remarks = ['a quick game', 'a short game', 'a longer game', 'the full game: a long one'];
  const counts = [...new Set([usual, ...range(remarks.length, 1).reverse()])];
  return asker.pickOne(
    'How many horses each?',
    counts.map((value) => ({ value, name: `${counted(value, 'horse')} (${remarks[value - 1]})` })),
  );
}

function askHouseRules(
  asker: Asker,
  ruleset: Ruleset,
  answers: Answers,
  seats: number,
): Promise<string[]> {
  const offers = fittingHouseRules(ruleset).map((rule) => {
    const advice = rule.advice?.({ seats });
    return {
      value: rule.name,
      name: advice ? `${rule.name} (${advice})` : rule.name,
      description: rule.summary,
    };
  });
  return asker.pickAny('Any house rules?', offers, (houseRules) =>
    gameOf(rulesOf(chooseVariant(ruleset, { ...answers, houseRules })), seats),
  );
}

async function askAll(given: Answers & DisplayOptions): Promise<Answers> {
  const asker = mayRedraw(given) ? await menuAsker(themeFor(given)) : plainAsker();
  try {
    const answers: Answers = { ...given, ruleset: given.ruleset ?? (await askGame(asker, given)) };
    const ruleset = loadRuleset(answers.ruleset);
    // A mistake in the options is told before anyone types the names.
    rulesOf(chooseVariant(ruleset, given.houseRules ? given : {}));

    const { players, bots } = await askSeats(asker, ruleset);
    if (ruleset.game === 'horses') {
      answers.horses ??= await askHorses(asker, ruleset.horses);
      const levels = (['normal', 'easy', 'hard'] as const).map((value) => ({ value, name: value }));
      if (bots > 0) {
        answers.botLevel ??= [await asker.pickOne('How well should the computer play?', levels)];
      }
    }
    answers.houseRules ??= await askHouseRules(asker, ruleset, answers, headcount(players) + bots);
    return { ...answers, players, bots };
  } finally {
    asker.close();
  }
}

export const askSetUp = (given: Answers & DisplayOptions): Promise<Answers> =>
  hearingSignals(() => askAll(given));
