/** Commands for people to type. */
import type { Setup } from '../games/save.js';
import { usualAmounts } from '../games/variant.js';
import { escaped } from '../text/printable.js';
import { AMOUNT_FLAGS, AMOUNTS } from './choose-variant.js';
import { programName } from './terminal.js';

/** Double quotes work in every shell, so they come first. */
export function shellWord(text: string): string {
  if (/^[\w./:-]+$/.test(text)) return text;
  if (escaped(text) !== text) return `$'${escaped(text.replace(/['\\]/g, '\\$&'))}'`;
  const special = process.platform === 'win32' ? /["$`]/ : /["$`\\!]/;
  return special.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

/** The command that sets up the same game, with the same dice. */
function commandToPlay(setup: Setup): string {
  const { players, houseRules, amounts, first } = setup;
  const people = players.filter(({ bot }) => !bot).map(({ name }) => name);
  const isUnnamed = people.every((name, seat) => name === `Player ${seat + 1}`);
  const levels = players.map(({ level = 'normal' }) => level);
  const usual = usualAmounts(setup.ruleset, houseRules);

  const options: [string, string | number | false | undefined][] = [
    ['--ruleset', setup.source],
    ['--players', isUnnamed ? people.length : people.join()],
    ['--bots', players.length > people.length && players.length - people.length],
    ['--bot-level', new Set(levels).size > 1 ? levels.join() : levels[0] !== 'normal' && levels[0]],
    ['--house-rules', houseRules.length > 0 && houseRules.join()],
    ...AMOUNTS.map((key): [string, number | false | undefined] => [
      AMOUNT_FLAGS[key],
      amounts[key] !== usual[key] && amounts[key],
    ]),
    ['--first', first !== undefined && first + 1],
    ['--dice', setup.dice === 'manual' && setup.dice],
    ['--seed', setup.seed],
  ];
  const words = options.flatMap(([flag, value]) =>
    value === false || value === undefined ? [] : [flag, shellWord(String(value))],
  );
  return [programName(), 'play', ...words].join(' ');
}

export const playAgain = (setup: Setup): string =>
  `To play this game again: ${commandToPlay(setup)}`;
