/** The keys that work at every prompt. */
import { say } from '../../language/say.js';
import type { Section } from '../../present/section.js';
import { keyIn, type InputEvent } from './keyboard.js';

const KEYS = {
  help: '?',
  leave: 'q',
  hint: 'h',
  undo: 'u',
  where: 'w',
  handOver: 'c',
  faster: '+',
  slower: '-',
  look: 'v',
  sound: 'm',
  bell: 'b',
  remove: 'x',
  showLink: 'i',
  agree: 'g',
  giveSeat: 't',
};

export type Command = keyof typeof KEYS;

const COMMANDS = Object.keys(KEYS) as Command[];

export const HOSTS_COMMANDS: readonly Command[] = ['remove', 'showLink', 'agree', 'giveSeat'];

/** The commands that change only how the game is shown. */
const SETTINGS = ['faster', 'slower', 'look', 'sound'] as const;
export type Setting = (typeof SETTINGS)[number];

export const isSetting = (command: Command | undefined): command is Setting =>
  SETTINGS.some((setting) => setting === command);

export const commandOf = (event: InputEvent | undefined): Command | undefined =>
  event?.type === 'closed' ? 'leave' : COMMANDS.find((command) => KEYS[command] === keyIn(event));

/** For the language's own key, and always for y. */
export const onYes = <Value>(value: Value): Record<string, Value> => ({
  y: value,
  [say.prompt.yesKey()]: value,
});

export const briefly = (...names: (keyof typeof say.brief)[]): string[] =>
  names.map((name) => say.brief[name]());

export const keysHelp = (without: readonly Command[]): Section => ({
  heading: say.keys.heading(),
  entries: [
    { label: say.keys.enterKey(), text: say.keys.enter() },
    ...COMMANDS.filter((command) => !without.includes(command)).map((command) => ({
      label: KEYS[command],
      text: say.keys[command](),
    })),
  ],
});
