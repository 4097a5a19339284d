/** The save format, described in docs/saves.md. Every later release must read what this writes. */
import * as z from 'zod/mini';
import { BOT_LEVELS } from '../engine/game.js';
import { restore } from '../engine/history.js';
import { IllegalInput, Match, type Input, type MatchSetup } from '../engine/match.js';
import { checkedNames } from '../engine/players.js';
import type { Document } from '../format/document.js';
import { readableJsonWith } from '../format/json-layout.js';
import {
  check,
  exactText,
  flag,
  keyword,
  list,
  record,
  text,
  valueAt,
  whole,
} from '../format/schema.js';
import { UserError } from '../user-error.js';
import { MOST_HORSES } from './horses/ruleset.js';
import { checkRuleset } from './ruleset.js';
import {
  checkSeats,
  gameOf,
  GAMES,
  houseRuleNames,
  rulesOf,
  type Rules,
  type Variant,
} from './variant.js';

const FORMAT = 'game-of-the-goose save';
const VERSION = 1;
export const MOST_COINS = 1_000_000;

/** Everything about a game that is settled before the first roll. */
export interface Setup extends Variant, MatchSetup {
  /** What `--ruleset` was given. */
  source: string;
  odds: boolean;
  /** Each seat's net coins from the games before this rematch. */
  earlierWinnings?: readonly number[];
}

export interface Sitting {
  readonly setup: Setup;
  readonly rules: Rules;
  match: Match;
}

export function sitDown(setup: Setup, inputs?: Input[]): Sitting {
  const rules = rulesOf(setup);
  return { setup, rules, match: new Match(gameOf(rules, setup.players.length), setup, inputs) };
}

/** In pieces, so that a long game is written without a pause. The match must wait meanwhile. */
export function savePieces({ setup, match }: Sitting): Iterable<string> {
  const head = { format: FORMAT, version: VERSION, status: match.status, turns: match.turns };
  return readableJsonWith({ ...head, ...setup }, 'inputs', match.inputs);
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type
function saveSchema() {
  const seat = whole(0, GAMES.goose.most - 1);
  const coins = z.optional(whole(1, MOST_COINS));
  return record({
    format: z.literal(FORMAT),
    version: whole(1, VERSION),
    status: keyword(['won', 'draw', 'unfinished']),
    turns: whole(0, Number.MAX_SAFE_INTEGER),
    seed: exactText(),
    dice: keyword(['seeded', 'manual']),
    players: list(record({ name: text(), bot: flag(), level: z.optional(keyword(BOT_LEVELS)) })),
    first: z.optional(seat),
    houseRules: list(exactText()),
    amounts: record({
      purse: coins,
      stake: coins,
      buyOutCost: coins,
      horses: z.optional(whole(1, MOST_HORSES)),
    }),
    odds: flag(),
    earlierWinnings: z.optional(list(z.int('a whole number'))),
    source: exactText(),
    ruleset: z.looseObject({}, 'a ruleset in { }'),
    inputs: list(
      z.union(
        [list(z.number()), z.string(), z.strictObject({ handOver: seat })],
        'a roll, a choice or a hand-over',
      ),
    ),
  });
}

export const isSave = ({ value }: Document): boolean => valueAt(value, 'format') === FORMAT;

export const isFinishedSave = (document: Document): boolean =>
  isSave(document) && ['won', 'draw'].includes(String(valueAt(document.value, 'status')));

function replayed(setup: Setup, inputs: Input[], turns: number): Sitting {
  checkSeats(setup.ruleset.game, setup.players.length);
  checkedNames(setup.players.map(({ name }) => name));
  if (setup.first !== undefined && setup.first >= setup.players.length) {
    throw new UserError('"first" is not one of its seats.');
  }
  const sitting = sitDown(
    {
      ...setup,
      houseRules: houseRuleNames(setup.ruleset, setup.houseRules),
    },
    inputs,
  );
  try {
    restore(sitting.match, turns);
  } catch (error) {
    if (!(error instanceof IllegalInput)) throw error;
    throw new UserError(`In turn ${sitting.match.turns + 1}, ${error.message}.`);
  }
  return sitting;
}

/** Checks the whole save, by playing it through, before anything relies on it. */
export function readSave(document: Document): Sitting {
  const { file, value } = document;
  if (!isSave(document)) {
    throw new UserError(`${file} is not a saved game. Give a file that goose play wrote.`);
  }
  const version = valueAt(value, 'version');
  if (typeof version === 'number' && version > VERSION) {
    throw new UserError(
      `${file} was saved by a newer release (format version ${version}). Update goose to open it.`,
    );
  }
  const save = check(saveSchema(), value);
  document.refuse(save.problems);
  const ruleset = checkRuleset(save.value!.ruleset, 'saved');
  document.refuse(ruleset.problems.map((each) => ({ ...each, path: ['ruleset', ...each.path] })));

  const { format, version: _, status, turns, inputs, ...setup } = save.value!;
  try {
    const sitting = replayed({ ...setup, ruleset: ruleset.value! }, inputs, turns);
    if (sitting.match.status === status) return sitting;
    throw new UserError(`It is marked ${status}, but its game is ${sitting.match.status}.`);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`${file} no longer replays as a legal game. ${error.message}`);
  }
}
