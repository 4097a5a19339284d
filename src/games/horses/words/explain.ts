import { say } from '../../../language/say.js';
import { paragraphs, type Section } from '../../../present/section.js';
import type { HorsesRules } from '../rules.js';
import { RING } from '../track.js';

export function explain(rules: HorsesRules): Section[] {
  const words = say.horses.rules;
  const { count } = rules.dice;
  return [
    paragraphs(words.playing(), [
      words.goal({ ...rules, goal: rules.isFirstHome ? 'first' : rules.goal }),
      words.move({ count }),
      words.enter({ enter: rules.enter, count }),
      rules.hasThreeTries && words.threeTries(),
      rules.sixRollsAgain && words.again(),
      words.must(),
    ]),
    paragraphs(words.ring(), [words.capture(), words.passing(rules), words.ownColour()]),
    paragraphs(words.home(), [words.foot({ spaces: RING }), words.ladder({ count })]),
  ];
}
