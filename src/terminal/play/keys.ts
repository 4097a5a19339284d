/** The keys that work at every prompt. */
import type { Section } from '../../present/section.js';
import { say } from '../../language/say.js';
import { END_OF_INPUT, NEWS, type Key } from './keyboard.js';

const KEYS = {
  help: '?',
  leave: 'q',
  hint: 'h',
  undo: 'u',
  where: 'w',
  handOver: 'c',
  faster: '+',
  slower: '-',
  remove: 'x',
  showLink: 'i',
  agree: 'g',
  giveSeat: 't',
};

/** `news` is no key: it ends a prompt that may no longer hold. */
export type Command = keyof typeof KEYS | 'news';

const COMMANDS = Object.keys(KEYS) as (keyof typeof KEYS)[];

export const HOSTS_COMMANDS: readonly Command[] = ['remove', 'showLink', 'agree', 'giveSeat'];

export const commandOf = (key: Key | undefined): Command | undefined =>
  key === END_OF_INPUT
    ? 'leave'
    : key === NEWS
      ? key
      : COMMANDS.find((command) => KEYS[command] === key);

/** The language's own, and always y. */
export const yesKeys = (): Key[] => ['y', say.prompt.yesKey()];

export const briefly = (...names: (keyof typeof say.brief)[]): string[] =>
  names.map((name) => say.brief[name]());

export const keysHelp = (without: readonly Command[] = HOSTS_COMMANDS): Section => ({
  heading: say.keys.heading(),
  entries: [
    { label: say.keys.enterKey(), text: say.keys.enter() },
    ...COMMANDS.filter((command) => !without.includes(command)).map((command) => ({
      label: KEYS[command],
      text: say.keys[command](),
    })),
  ],
});
