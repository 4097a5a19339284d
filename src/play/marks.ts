/** Each seat's answers in a quiz, from its events. */
import { best, groupBy } from '../base/lists.js';
import { answerKey } from '../engine/card.js';
import { cardIn, type Types } from '../engine/game.js';
import { stepsOf } from '../engine/history.js';
import type { Match } from '../engine/match.js';

/** One seat's answer to one asking of a card. */
export interface Mark {
  player: number;
  right: boolean;
  given?: string;
  missing?: true;
}

export interface MarkedCard {
  text: string;
  answer?: string;
  marks: Mark[];
}

/** In the order that they were first asked. Cards differ if their words, choices or answers do. */
export function markedCards<T extends Types>(match: Match<T>): MarkedCard[] {
  const { game, rules } = match.setup;
  const cards = new Map<string, MarkedCard>();
  for (const { before, events } of stepsOf(match)) {
    const marks = events.filter((event): event is T['event'] & Mark => event.type === 'answer');
    const card = cardIn(game.need(rules, before));
    if (marks.length === 0 || !card) continue;
    const { text, answer, choices } = card;
    const key = JSON.stringify([text, answer, choices]);
    if (!cards.has(key)) cards.set(key, { text, answer, marks: [] });
    cards.get(key)!.marks.push(...marks);
  }
  return [...cards.values()];
}

export const tallyOf = (
  marks: readonly Mark[],
): { right: number; asked: number; unanswered: number } => ({
  right: marks.filter(({ right }) => right).length,
  asked: marks.length,
  unanswered: marks.filter(({ missing }) => missing).length,
});

export function commonestWrong(
  marks: readonly Mark[],
): { given: string; count: number } | undefined {
  const groups = groupBy(
    marks.flatMap(({ right, given }) => (right ? [] : (given ?? []))),
    answerKey,
  );
  const alike = groups.length > 0 && best(groups, ({ length }) => length);
  return alike ? { given: alike[0]!, count: alike.length } : undefined;
}
