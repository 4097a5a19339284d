/** A question, and how its answers are marked: rulings 21 and 22. */
import { range } from '../base/lists.js';

/** A card's words. A ruleset may hold each in several languages. */
export interface CardFace {
  text: string;
  choices?: string[];
  answer?: string;
  /** Further right answers. */
  also?: string[];
}

export interface Card extends CardFace {
  deck: string;
  /** How often the computer is right. */
  chanceRight: number;
}

/** How a save spells each choice. People see them as capitals. */
export const LETTERS = ['a', 'b', 'c', 'd', 'e', 'f'] as const;
export type Letter = (typeof LETTERS)[number];

export const lettersOf = ({ choices = [] }: CardFace): Letter[] => LETTERS.slice(0, choices.length);

export const answersOn = ({ answer, also = [] }: CardFace): string[] =>
  answer ? [answer, ...also] : [];

/** What two spellings of one answer have in common. Numbers count by their value, and accents count. */
export function answerKey(typed: string): string {
  // The compatibility form would make 2² into 22, and 1½ into 11/2.
  const text = typed
    .replace(/\P{No}+/gu, (part) => part.normalize('NFKC'))
    .toUpperCase()
    .toLowerCase()
    .normalize();
  const bare = text.replace(/\s/g, '').replace(/[‘’]/g, "'").replace('−', '-');
  const [, sign, whole, fraction = ''] = /^([+-]?)(?=[.,]?\d)(\d*)(?:[.,](\d*))?$/.exec(bare) ?? [];
  if (whole === undefined) return bare;
  const digits = `${whole.replace(/^0+/, '')}.${fraction.slice(0, [...fraction].findLastIndex((digit) => digit !== '0') + 1)}`;
  return sign === '-' && digits !== '.' ? `-${digits}` : digits;
}

/** The choices that an answer names. If capitals alone tell two apart, they count. */
export function choicesMatching(choices: readonly string[], answer: string): number[] {
  const exact = range(choices.length).filter((at) => choices[at] === answer);
  return exact.length > 0
    ? exact
    : range(choices.length).filter((at) => answerKey(choices[at]!) === answerKey(answer));
}

export const rightChoices = (card: CardFace): number[] =>
  answersOn(card).flatMap((answer) => choicesMatching(card.choices ?? [], answer));

/** `given` is a choice's letter or, on a card with none, what was typed. Any words will do for a card with no answer. */
export function isRight(card: CardFace, given: string): boolean {
  if (card.choices) return rightChoices(card).some((at) => LETTERS[at] === given);
  return !card.answer || answersOn(card).some((answer) => answerKey(answer) === answerKey(given));
}

/** In words: a letter becomes its choice. */
export const givenInWords = ({ choices }: CardFace, given: string): string =>
  choices?.[LETTERS.indexOf(given as Letter)] ?? given;

/** One seat's part in a round. Without `right`, it gave no answer. */
export interface Answer {
  seat: number;
  given?: string;
  right?: boolean;
}

export const LONGEST_ANSWER = 200;

/** Whether someone could have given this. */
export const canBeGiven = (card: CardFace, given: string): boolean =>
  card.choices
    ? lettersOf(card).includes(given as Letter)
    : given !== '' && given.length <= LONGEST_ANSWER;

/** `said` is a verdict, "right" or "wrong", or else a letter. */
export const answerOf = (card: CardFace, seat: number, said: string): Answer =>
  said === 'right' || said === 'wrong'
    ? { seat, right: said === 'right' }
    : { seat, given: said, right: isRight(card, said) };
