/** How the spaces and their effects are put into words, wherever they are told. */
import { rollKey } from '../../engine/dice.js';
import { groupBy } from '../../lists.js';
import { counted, listed } from '../../text/words.js';
import { START, type GooseRules, type OpeningJump, type Special } from './rules.js';

/** "the Bridge", but "Death", "Grandma's house" and "The Old Mill". */
export const withArticle = (name: string): string =>
  /^(death$|(the|an?|l[ae]s?) |l['’])|['’]s\b/i.test(name) ? name : `the ${name}`;

export function numberOf(rules: GooseRules, space: number): string {
  if (space === START) return 'Start';
  return space === rules.finish ? `the finish (${space})` : String(space);
}

/** "the Bridge (6)", or the plain number of a plain space. */
export function placeOf(rules: GooseRules, space: number): string {
  const special = rules.spaces[space];
  return special ? `${withArticle(special.name)} (${space})` : numberOf(rules, space);
}

/** "across to 12" */
export function jumpPhrase(rules: GooseRules, from: number, to: number): string {
  if (to === from) return 'stay here';
  const ways: Partial<Record<Special['picture'], string>> =
    to > from ? { bridge: 'across', ladder: 'up' } : { snake: 'down', slide: 'down' };
  const way = ways[rules.spaces[from]!.picture] ?? (to > from ? 'on' : 'back');
  return `${way} to ${numberOf(rules, to)}`;
}

const eitherOf = (jumps: readonly OpeningJump[]): string =>
  listed(
    jumps.map(({ roll }) => rollKey(roll)),
    'or',
  );

export const openingThrows = (rules: GooseRules): string => eitherOf(rules.opening.jumps);

/** What a special space tells a player to do. */
export function instructionOf(rules: GooseRules, at: number, special: Special): string {
  switch (special.effect) {
    case 'repeat':
      return 'Move the same number again.';
    case 'jump': {
      const phrase = jumpPhrase(rules, at, special.to);
      const go = special.to === at ? 'Stay here' : `Go ${phrase}`;
      return special.rollAgain ? `${go} and roll again.` : `${go}.`;
    }
    case 'wait':
      return `Miss ${counted(special.turns, 'turn')}.`;
    case 'trap':
      return rules.heldMayRoll
        ? `Stay until someone else arrives, or you roll ${openingThrows(rules)}.`
        : 'Stay until someone else arrives.';
  }
}

/** The same in a word or two, for a space on a board. */
export function noteOf(special: Special, arrow: string): string {
  switch (special.effect) {
    case 'repeat':
      return 'move again';
    case 'jump':
      return `${arrow}${special.to === START ? 'Start' : special.to}`;
    case 'wait':
      return `miss ${special.turns}`;
    case 'trap':
      return 'held';
  }
}

/** The opening throws that lead to each space, such as "3+6". */
export const openingLabels = ({ opening }: GooseRules): Map<number, string> =>
  new Map(
    groupBy(opening.jumps, ({ to }) => String(to)).map((jumps) => [jumps[0]!.to, eitherOf(jumps)]),
  );
