/** The pages of each layout. */
import { explain } from '../games/explain.js';
import { specialsOf, type GooseRules } from '../games/goose/rules.js';
import { paragraphs, type Section } from '../games/section.js';
import type { Rules } from '../games/variant.js';
import { groupBy } from '../lists.js';
import { capitalised } from '../text/words.js';
import { dicePages } from './dice-pages.js';
import { isolated } from './direction.js';
import { floorPlan } from './floor-plan.js';
import { spacePages } from './floor-spaces.js';
import { gooseBoard } from './goose-board.js';
import { horsesBoard } from './horses-board.js';
import type { Page } from './shapes.js';
import type { Press } from './sheet.js';
import { textPages } from './text-pages.js';

/** The rules, with the words that go into English sentences kept to their own direction. */
export function withWordsIsolated(rules: Rules): Rules {
  if (rules.game !== 'goose') return rules;
  const spaces = rules.spaces.map(
    (special) =>
      special && {
        ...special,
        name: isolated(special.name),
        prop: isolated(special.prop),
        needs: special.needs && isolated(special.needs),
      },
  );
  return { ...rules, spaces };
}

export const boardPage = (press: Press, rules: Rules): Page =>
  rules.game === 'goose' ? gooseBoard(press, rules) : horsesBoard(press, rules);

export const rulesPages = (press: Press, rules: Rules): Page[] =>
  textPages(press, press.title, [paragraphs('The game', [rules.description]), ...explain(rules)]);

function propsToGather(rules: GooseRules): Section[] {
  const alike = groupBy(
    specialsOf(rules),
    ({ special: { name, prop, needs } }) => `${name} ${prop} ${needs}`,
  );
  const entries = alike.map((spaces) => {
    const { name, prop, needs, picture } = spaces[0]!.special;
    const where = `${name} (${spaces.map(({ at }) => at).join(', ')})`;
    const label = needs
      ? `${capitalised(needs)} for ${spaces.length > 1 ? 'each ' : ''}${where}`
      : where;
    return { label, text: prop, picture };
  });
  return [
    { heading: 'On the special spaces', entries },
    paragraphs('And', [
      'Tape, scissors, glue, and a milk carton for each die. The children are the pieces.',
    ]),
  ];
}

export const floorPages = (press: Press, rules: GooseRules): Page[] => [
  ...spacePages(press, rules),
  floorPlan(press, rules),
  ...textPages(press, 'Props to gather', propsToGather(rules)),
  ...rulesPages(press, rules),
  ...dicePages(press, rules.dice),
];
