/** The short set-up: asks for whatever the options left out, with a default for each. */
import { range } from '../../base/lists.js';
import { GAMES, type Known } from '../../catalog/games.js';
import { checkSeats, type SetupRequest } from '../../catalog/setup.js';
import {
  amountsOf,
  chooseVariant,
  fittingHouseRules,
  type Variant,
} from '../../catalog/variant.js';
import { themeOf } from '../../cells/theme.js';
import {
  defaultNames,
  headcount,
  readPeople,
  seatPlayers,
  type People,
} from '../../engine/players.js';
import type { Amounts } from '../../games/house-rule.js';
import { say } from '../../language/say.js';
import { loadRuleset } from '../../node/files/rulesets.js';
import { withKnownPieces } from '../../node/saves/preferences.js';
import type { Unfinished } from '../../node/saves/save-folder.js';
import { latestNames } from '../../node/saves/save-list.js';
import { ANIMALS, nameOfPiece } from '../../present/pawns.js';
import type { Appearance } from '../appearance.js';
import { hearingSignals } from '../exits.js';
import { numberBetween, type Asker } from './asker.js';
import { menuAsker } from './menu-asker.js';
import { plainAsker } from './plain-asker.js';
import { askGame, showTitle } from './title-screen.js';

/** A whole class would take too long, and has `--pieces`. */
const MOST_CHOOSERS = 8;

async function askSeats(
  asker: Asker,
  { game, rules }: Variant<Known>,
  guests: number,
): Promise<{ players: People; bots: number }> {
  const [least, most] = [game.seats.least - guests, game.seats.most - guests];
  const known = guests ? undefined : latestNames();
  const usual = known && known.length <= most ? known : defaultNames(2 - guests);
  const players = await asker.type(
    say.setup.people({ isYoungestFirst: game.isYoungestFirst && rules.firstPlayer === 'listed' }),
    usual.join(', '),
    (typed) => {
      const people = readPeople(typed);
      checkSeats(game, Math.max(headcount(people), least) + guests);
      return people;
    },
  );
  const people = headcount(players);
  if (people === most) return { players, bots: 0 };
  const bots = await asker.type(
    say.setup.bots(),
    String(Math.max(0, 2 - guests - people)),
    (typed) => numberBetween(Math.max(0, least - people), most - people, typed),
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

/** One Enter keeps the pieces that these names last had, or else the usual ones. */
async function askPieces(
  asker: Asker,
  { game, rules }: Variant<Known>,
  people: People,
): Promise<string[] | undefined> {
  const players = withKnownPieces(seatPlayers(people, 0));
  const pieces = (await game.motion())
    .actingFor(rules, players)
    .pawns.map(({ picture }) => picture);
  const pairs = players.map(({ name }, seat) =>
    say.setup.hasPiece({ name, piece: nameOfPiece(pieces[seat]!) }),
  );
  const offers = [
    { value: true, name: say.setup.keepPieces() },
    { value: false, name: say.setup.choosePieces() },
  ];
  if (
    players.length === 0 ||
    players.length > MOST_CHOOSERS ||
    (await asker.pickOne(say.setup.pieces({ pairs }), offers))
  ) {
    return undefined;
  }
  const chosen: string[] = [];
  for (const [seat, { name }] of players.entries()) {
    const free = [...new Set([pieces[seat]!, ...ANIMALS])].filter(
      (piece) => !chosen.includes(piece),
    );
    chosen.push(
      await asker.pickOne(
        say.setup.whichPiece({ name }),
        free.map((value) => ({ value, name: nameOfPiece(value) })),
      ),
    );
  }
  return chosen;
}

async function askAll(
  asker: Asker,
  given: SetupRequest,
  source: string,
  guests: number,
  showsPieces: boolean,
): Promise<SetupRequest> {
  // A mistake in the options is told before anyone types the names.
  const variant = chooseVariant(GAMES, loadRuleset(source), given.houseRules ? given : {});
  const { players, bots } = await askSeats(asker, variant, guests);
  const answers = {
    ...given,
    source,
    players,
    bots,
    amounts: await askAmounts(asker, variant, given.amounts),
  };
  if (bots > 0 && variant.game.hasBotLevels) {
    const levels = (['normal', 'easy', 'hard'] as const).map((value) => ({
      value,
      name: say.setup.levelName({ level: value }),
    }));
    answers.botLevel ??= [await asker.pickOne(say.setup.level(), levels)];
  }
  answers.houseRules ??= await askHouseRules(
    asker,
    variant,
    answers,
    headcount(players) + bots + guests,
  );
  if (showsPieces) answers.pieces ??= await askPieces(asker, variant, players);
  return answers;
}

/** With `mayGoOn`, the answer may be the latest unfinished game. Seats are left for `guests`. */
export async function askSetup(
  given: SetupRequest,
  appearance: Appearance,
  mayGoOn: boolean,
  guests = 0,
): Promise<SetupRequest | Unfinished> {
  await showTitle(appearance);
  return hearingSignals(async () => {
    const asker = appearance.mayRedraw ? await menuAsker(themeOf(appearance)) : plainAsker();
    try {
      const game = given.source ?? (await askGame(asker, given, appearance, mayGoOn));
      return typeof game === 'string'
        ? await askAll(asker, given, game, guests, appearance.depth !== undefined)
        : game;
    } finally {
      asker.close();
    }
  });
}
