/** The library's public types. They import nothing, so that the declarations stand alone. */

export type Level = 'easy' | 'normal' | 'hard';

/** One way to play the dice in Little Horses. Places are progress, as in docs/json.md. */
export interface HorsePlay {
  readonly horse: number;
  readonly use: readonly number[];
  readonly from: number;
  readonly to: number;
  readonly captures?: { readonly player: number; readonly horse: number };
}

export type Choice =
  'buy-out' | 'stay' | 'right' | 'wrong' | 'a' | 'b' | 'c' | 'd' | 'e' | 'f' | HorsePlay;

/** What a Little Horses player sees when there is a choice. */
export interface Situation {
  player: number;
  /** The dice still to play. */
  dice: number[];
  choices: HorsePlay[];
  players: { horses: number[] }[];
}

/** Returns one of the choices. With `random` for any chance, a seed repeats the run. */
export type Strategy = (situation: Situation, random: () => number) => HorsePlay;

export interface GameOptions {
  /** A built-in name, or what a ruleset file holds. */
  ruleset?: string | object;
  houseRules?: readonly string[];
  /** One for all, or one for each seat. */
  purse?: number | readonly number[];
  stake?: number;
  buyOutCost?: number;
  horses?: number;
  players?: number | readonly string[];
  bots?: number;
  botLevel?: Level | readonly Level[];
  /** By seat: a picture's name or an emoji. */
  pieces?: readonly string[];
  /** A name, or a seat counted from 1. */
  first?: string | number;
  seed?: string;
  dice?: 'seeded' | 'manual';
  /** The length of a series, which `rematch` plays through. */
  games?: number;
  /** In minutes. Once they have passed, the next step rings the bell. */
  timeLimit?: number;
}

export interface OddsOptions extends Omit<GameOptions, 'dice' | 'pieces' | 'timeLimit'> {
  compare?: readonly string[];
  details?: boolean;
  games?: number;
  maxTurns?: number;
  secondsPerRoll?: number;
}

export interface SimulateOptions extends Omit<OddsOptions, 'botLevel'> {
  botLevel?: Level | Strategy | readonly (Level | Strategy)[];
}

/** One line of `goose play --json`. */
export interface GameEvent {
  type: string;
  [field: string]: unknown;
}

export interface Summary {
  type: 'summary';
  status: 'won' | 'draw' | 'unfinished';
  winner: number | null;
  turns: number;
  players: {
    name: string;
    position?: number | null;
    coins?: number;
    out?: boolean;
    horses?: number[];
  }[];
  pot?: number;
  bell?: true;
  series?: { wins: number[]; net?: number[] };
}

export interface Card {
  deck: string;
  text: string;
  choices?: string[];
  answer?: string;
  also?: string[];
  chanceRight: number;
}

export type GameNeed<Own = Choice> =
  | { kind: 'roll' | 'pass'; player: number }
  | {
      kind: 'choice';
      player: number;
      choices: readonly [Own, ...Own[]];
      /** A question to put. The choices are then `right`, `wrong`, and a letter for each of its own. */
      card?: Card;
    }
  /** A card for every seat at once. */
  | { kind: 'answers'; player: number; card: Card }
  | { kind: 'over'; winner: number | null };

export interface GameInPlay<Own = Choice> {
  readonly need: GameNeed<Own>;
  /** Takes the next step as `--auto` would. */
  advance(): GameEvent[];
  /** Takes a person's roll, under `dice: 'manual'`. */
  roll(dice: readonly number[]): GameEvent[];
  choose(choice: Own): GameEvent[];
  /** A round's answers, in the order that they came: what was `given`, or whether it was `right`. */
  answer(answers: readonly { player: number; given?: string; right?: boolean }[]): GameEvent[];
  /** Rings the bell: the round is played out, and the furthest wins. */
  bell(): GameEvent[];
  /** The next game of the series, once this one is over. Nothing if the series has ended. */
  rematch(): GameInPlay<Own> | undefined;
  /** Every event so far, from `start`. */
  events(): GameEvent[];
  summary(): Summary;
  /** Text that `openSave` and `goose resume` open. */
  save(): string;
}

/** What `goose odds --json` prints. */
export interface Odds {
  method: 'exact' | 'simulated';
  /** In order of play. */
  wins: number[];
  draw: number;
  expectedTurns: number;
  expectedRolls: number;
  expectedQuestions: number;
  expectedMinutes: number;
  pace: { secondsPerRoll: number; secondsPerQuestion: number };
  ruleset: string;
  houseRules: string[];
  players: number;
  games?: number;
  seed?: string;
  unfinished?: number;
  margin?: number;
  reason?: string;
  /** These three come from `simulate`. */
  intervals?: { low: number; high: number }[];
  lengths?: { from: number; to: number; games: number }[];
  landings?: number[];
  /** With `details`: entry n is the chance that the game lasts exactly n turns. */
  lengthChances?: number[];
  medianTurns?: number;
  turnsDeviation?: number;
  /** With `details`, for Goose: entry n is how often a lone piece comes to space n. */
  visits?: number[];
  /** The rolls after which visits were no longer counted, if the piece may go on. */
  visitsCutAt?: number;
  compare?: Odds;
}
