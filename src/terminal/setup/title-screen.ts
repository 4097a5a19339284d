/** The title, and the first question: which game, or go on with one, or another language. */
import { withoutAccents } from '../../base/text.js';
import {
  BUILT_IN,
  builtInRuleset,
  DEFAULT_RULESET,
  GAMES,
  OWN_BOARDS,
} from '../../catalog/games.js';
import { gameOf } from '../../catalog/ruleset.js';
import type { SetupRequest } from '../../catalog/setup.js';
import { chooseVariant, titleOf } from '../../catalog/variant.js';
import { escapedLines } from '../../cells/painted/escapes.js';
import { titleBanner } from '../../cells/painted/title.js';
import { objectionTo } from '../../language/errors.js';
import { language, LANGUAGE_CODES, LANGUAGES, say, type Language } from '../../language/say.js';
import { loadLanguage } from '../../node/files/languages.js';
import { freeNameOf } from '../../node/files/rulesets.js';
import { remember } from '../../node/saves/preferences.js';
import { latestUnfinished, type Unfinished } from '../../node/saves/save-folder.js';
import { screenSize, warn, writeLines, type Appearance } from '../appearance.js';
import type { Asker, Offer } from './asker.js';

const ANOTHER_LANGUAGE = Symbol();

export async function showTitle({ depth }: Appearance): Promise<void> {
  const banner = depth && titleBanner(screenSize());
  await writeLines(banner ? [...escapedLines(banner, depth), ''] : [say.screen.tagline()]);
}

function offerToGoOn(unfinished: Unfinished): Offer<Unfinished> {
  const { setup, match } = unfinished.saved;
  return {
    value: unfinished,
    name: say.setup.goOn({ players: setup.players.map(({ name }) => name) }),
    description: say.setup.howFar({ title: titleOf(setup), turns: match.turns }),
  };
}

/** Only the games that the other options fit, with the language's own first. */
function gamesFor(given: SetupRequest): Offer<string>[] {
  return [...new Set([...OWN_BOARDS[language], ...BUILT_IN])]
    .map(builtInRuleset)
    .flatMap((ruleset) => {
      const game = gameOf(GAMES, ruleset);
      // Until house rules are chosen, an amount only has to be the game's own.
      const fits = given.houseRules
        ? !objectionTo(() => chooseVariant(GAMES, ruleset, given))
        : Object.keys(given.amounts ?? {}).every((amount) => amount in game.amounts);
      if (!fits || (given.botLevel && !game.hasBotLevels)) return [];
      const name = titleOf({ game, ruleset, houseRules: [] });
      return { value: ruleset.name, name, description: ruleset.description };
    });
}

const nameOf = (code: Language, { unicode }: Appearance): string =>
  unicode ? LANGUAGES[code].name : withoutAccents(LANGUAGES[code].name);

async function askLanguage(asker: Asker, appearance: Appearance): Promise<void> {
  const offers = LANGUAGE_CODES.map((value) => ({ value, name: nameOf(value, appearance) }));
  const code = await asker.pickOne(say.setup.whichLanguage(), offers, language);
  loadLanguage(code);
  const cause = await remember('language', code);
  if (cause) warn(say.setup.notRemembered({ cause }));
}

/** With `mayGoOn`, the answer may be the latest unfinished game. */
export async function askGame(
  asker: Asker,
  given: SetupRequest,
  appearance: Appearance,
  mayGoOn: boolean,
): Promise<string | Unfinished> {
  // A save that cannot be had is no reason not to begin a new game.
  const unfinished = mayGoOn ? await latestUnfinished(() => {}).catch(() => undefined) : undefined;
  const games = gamesFor(given);
  const usual = games.find(({ value }) => value === DEFAULT_RULESET) ?? games[0];
  if (games.length < 2) return usual?.value ?? DEFAULT_RULESET;

  type Answer = string | Unfinished | typeof ANOTHER_LANGUAGE;
  const names = LANGUAGE_CODES.filter((code) => code !== language).map((code) =>
    nameOf(code, appearance),
  );
  const languages: Offer<Answer> = { value: ANOTHER_LANGUAGE, name: say.setup.language({ names }) };
  // A menu scrolls, so the languages stand where they are seen. A list is read from its top.
  const rest = appearance.mayRedraw ? [languages, ...games] : [...games, languages];
  const offers = unfinished ? [offerToGoOn(unfinished), ...rest] : rest;
  const answer = await asker.pickOne<Answer>(say.setup.game(), offers, unfinished ?? usual!.value);
  if (typeof answer === 'object') return answer;
  unfinished?.file.release();
  if (answer !== ANOTHER_LANGUAGE) return freeNameOf(answer);
  await askLanguage(asker, appearance);
  return askGame(asker, given, appearance, mayGoOn);
}
