import { specialsOf, type GooseRules } from './rules.js';

/** More would hide the board. */
const MOST_LINKS = 30;

export interface Link {
  at: number;
  to: number;
}

/** The jumps that a board in rows draws from end to end: a ladder if it leads on, else a snake. */
export function linksOf(rules: GooseRules): Link[] {
  const links = specialsOf(rules).flatMap(({ at, action: { leadsTo: to = at } }) =>
    to === at ? [] : [{ at, to }],
  );
  return rules.layout === 'rows' && links.length <= MOST_LINKS ? links : [];
}
