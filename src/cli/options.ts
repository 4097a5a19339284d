/** The options that several commands share, and how their values are read. */
import { Option } from 'commander';
import { BOT_LEVELS, type BotLevel } from '../engine/game.js';
import { readPeople, type People } from '../engine/players.js';
import { MOST_HORSES } from '../games/horses/ruleset.js';
import type { Amounts } from '../games/house-rule.js';
import { MOST_COINS } from '../games/save.js';
import { oneOf } from '../text/nearest.js';
import { quoted } from '../text/printable.js';
import { grouped } from '../text/words.js';
import { UserError } from '../user-error.js';

export interface VariantOptions extends Amounts {
  ruleset?: string;
  houseRules?: string[];
}

export interface SeatOptions {
  players?: People;
  bots?: number;
  botLevel?: BotLevel[];
  first?: string;
}

type Reader<Value> = (typed: string, flag: string, previous?: Value) => Value;

const knownFlags = new Set(['--help', '--version']);

export function option<Value>(flags: string, description: string, read?: Reader<Value>): Option {
  const made = new Option(flags, description);
  const flag = made.long!;
  knownFlags.add(flag);
  if (!made.required) return made;
  return made.argParser((typed, previous: Value | undefined) => {
    // Or else `--seed --json` would play the seed "--json".
    if (knownFlags.has(typed.split('=')[0]!)) {
      throw new UserError(`${flag} needs a value before ${typed}.`);
    }
    return read ? read(typed, flag, previous) : (typed as Value);
  });
}

export const wholeNumber =
  (least: number, most = Number.MAX_SAFE_INTEGER) =>
  (typed: string, flag: string): number => {
    const value = /^\s*\d+\s*$/.test(typed) ? Number(typed) : NaN;
    if (value >= least && value <= most) return value;
    const bounds =
      most < Number.MAX_SAFE_INTEGER ? `from ${least} to ${grouped(most)}` : `of ${least} or more`;
    throw new UserError(`${flag} needs a whole number ${bounds}, not ${quoted(typed)}.`);
  };

export const choiceOf =
  <Word extends string>(words: readonly Word[]): Reader<Word> =>
  (typed, flag) =>
    oneOf(typed, words, `${flag} value`);

export const commaList: Reader<string[]> = (typed, _flag, previous = []) => [
  ...previous,
  ...typed.split(',').filter((word) => word.trim()),
];

export const houseRuleOptions = (): Option[] => [
  option('--house-rules <a,b>', 'house rules; "goose rules" lists them', commaList),
  option(
    '--purse <coins>',
    "with stakes, each player's coins (default: 15)",
    wholeNumber(1, MOST_COINS),
  ),
  option(
    '--stake <coins>',
    'with stakes, the size of a stake (default: 1)',
    wholeNumber(1, MOST_COINS),
  ),
  option(
    '--buy-out-cost <stakes>',
    'with buy-out, its price (default: 3)',
    wholeNumber(1, MOST_COINS),
  ),
  option('--horses <n>', 'Little Horses: horses each, 1 to 4', wholeNumber(1, MOST_HORSES)),
];

export const variantOptions = (): Option[] => [
  option(
    '--ruleset <name|file>',
    'medici (default), french, horses, dutch, snakes, or a JSON file',
  ),
  ...houseRuleOptions(),
];

export const seatOptions = (): Option[] => [
  option('--players <n|names>', 'the people: 3, or "Ann,Bob"', readPeople),
  option('--bots <n>', 'computer players, seated after the people', wholeNumber(0)),
  option(
    '--bot-level <a,b>',
    'Little Horses: easy, normal or hard, for all seats or for each',
    (typed) => typed.split(',').map((level) => oneOf(level, BOT_LEVELS, 'bot level')),
  ),
  option('--first <name|seat>', "who starts, instead of the ruleset's way"),
];

export const seedOption = (): Option =>
  option('--seed <text>', 'the same seed gives the same dice');

export const maxTurnsOption = (): Option =>
  option('--max-turns <n>', 'stop a game this many turns after its start', wholeNumber(1)).default(
    100_000,
  );

export const autoOption = (): Option =>
  option('--auto', 'no prompts or pauses: the computer makes every choice');

export const oddsOption = (): Option =>
  option('--odds', "show each player's chance after every turn");

export const displayOptions = (): Option[] => [
  option('--json', 'machine-readable output'),
  option('--ascii', 'draw with ASCII only'),
  option('--no-color', 'no colour'),
  option('--no-board', 'sentences only, never redrawn, for screen readers'),
];
