import { jump } from './jump.js';
import type { Dressing, SpaceKind, Special } from './kind.js';
import { repeat } from './repeat.js';
import { trap } from './trap.js';
import { wait } from './wait.js';

/** Each value of a space's `effect`. */
export const KINDS = { repeat, jump, wait, trap };

type Kinds = typeof KINDS;
export const EFFECTS = Object.keys(KINDS) as (keyof Kinds)[];

/** An effect with the keys that belong to it. */
export type Effect = {
  [Name in keyof Kinds]: { effect: Name } & Parameters<Kinds[Name]['action']>[0];
}[keyof Kinds];

export function specialAt(at: number, entry: Effect & Partial<Dressing>): Special {
  const kind: SpaceKind<object> = KINDS[entry.effect];
  const usual = kind.dressing(entry, at);
  return {
    ...entry,
    at,
    kind,
    action: kind.action(entry),
    name: entry.name || usual.name,
    picture: entry.picture ?? usual.picture,
    prop: entry.prop || usual.prop,
  };
}
