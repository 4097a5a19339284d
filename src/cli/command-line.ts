/** Commands for people to type. */
import type { Setup } from '../games/save.js';
import { usualAmounts } from '../games/variant.js';
import { AMOUNT_FLAGS, AMOUNTS } from './choose-variant.js';
import { canBeTyped, shellWord } from './shell-word.js';
import { programName } from './terminal.js';

export const commandLine = (...words: string[]): string =>
  [programName(), ...words.map(shellWord)].join(' ');

/** The options that set up the same game, with the same dice. */
function optionsToPlay(setup: Setup): string[] {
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
  return options.flatMap(([flag, value]) =>
    value === false || value === undefined ? [] : [flag, String(value)],
  );
}

export function playAgain(setup: Setup): string {
  const words = optionsToPlay(setup);
  return words.every(canBeTyped)
    ? `To play this game again: ${commandLine('play', ...words)}`
    : 'No command can play this game again: a shell cannot pass on its seed or its file name.';
}
