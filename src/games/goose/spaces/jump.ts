import * as z from 'zod/mini';
import type { Picture } from '../../../base/pictures.js';
import { about, flag } from '../../../json/schema.js';
import { say } from '../../../language/say.js';
import type { SpaceKind, Special } from './kind.js';

const WAYS_ON: Partial<Record<Picture, string>> = { bridge: 'across', ladder: 'up' };
const WAYS_BACK: Partial<Record<Picture, string>> = { snake: 'down', slide: 'down' };

/** Which word tells of a jump from this space. */
export function wayOf({ at, picture }: Special, to: number): string {
  if (to === at) return 'stay';
  return to > at ? (WAYS_ON[picture] ?? 'on') : (WAYS_BACK[picture] ?? 'back');
}

const destinationOf = (to: number): string => (to ? String(to) : say.goose.start());

export const jump: SpaceKind<{ to: number; rollAgain?: boolean }> = {
  keys: (destination) => ({
    to: about(say.goose.jump.toKey(), z.optional(destination)),
    rollAgain: about(say.goose.jump.rollAgainKey(), z.optional(flag())),
  }),
  required: 'to',
  action: ({ to, rollAgain }) => ({ leadsTo: to, rollsAgain: rollAgain }),
  dressing({ to }, at) {
    const picture = to === at ? 'dice' : to > at ? 'bridge' : 'maze';
    return {
      name: say.goose.jump.name({ picture }),
      picture,
      prop: say.goose.jump.prop({ picture }),
    };
  },
  hue: ({ to, at }) => (to < at ? 'red' : 'green'),
  sign: '>',
  note: ({ to }, arrow) => arrow + destinationOf(to),
  caption: ({ to, at, rollAgain = false }) =>
    say.goose.jump.caption({ stays: to === at, to: destinationOf(to), rollAgain }),
  instruction: (special, board) =>
    say.goose.jump.instruction({
      way: wayOf(special, special.to),
      to: board.nameOf(special.to),
      rollAgain: special.rollAgain === true,
    }),
  finePoint: () => say.goose.jump.finePoint(),
};
