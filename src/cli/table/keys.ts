/** The table's own keys, which work at every prompt. */
import type { Section } from '../../games/section.js';
import { END_OF_INPUT, type Key } from './keyboard.js';

const KEYS = {
  help: { key: '?', brief: 'help', text: 'The rules and these keys.' },
  leave: { key: 'q', brief: 'leave', text: 'Leave. A saved game goes on with "goose resume".' },
  hint: { key: 'h', brief: 'hint', text: 'A hint, when there is a choice.' },
  undo: {
    key: 'u',
    brief: 'undo',
    text: "Undo a person's last roll or choice. Seeded dice come up the same.",
  },
  where: { key: 'w', brief: 'where', text: 'Where everyone stands, and what lies ahead.' },
  handOver: { key: 'c', brief: 'computer', text: 'On your turn, hand your seat to the computer.' },
};

export type Command = keyof typeof KEYS;

export function commandOf(key: Key | undefined): Command | undefined {
  if (key === END_OF_INPUT) return 'leave';
  return (Object.keys(KEYS) as Command[]).find((command) => KEYS[command].key === key);
}

export const briefly = (...commands: Command[]): string[] =>
  commands.map((command) => `${KEYS[command].key} ${KEYS[command].brief}`);

export const KEYS_HELP: Section = {
  heading: 'Keys',
  entries: [
    { label: 'Enter', text: 'Roll, or make the choice picked by its number or the arrow keys.' },
    ...Object.values(KEYS).map(({ key, text }) => ({ label: key, text })),
  ],
};
