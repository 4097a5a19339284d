import type * as z from 'zod/mini';
import type { HueName, Picture } from '../../../base/pictures.js';

/** What a space does to a piece that lands on it. The rules of play read only this. */
interface Action {
  repeats?: true;
  leadsTo?: number;
  rollsAgain?: boolean;
  waits?: number;
  holds?: true;
}

export interface Dressing {
  name: string;
  picture: Picture;
  prop: string;
}

/** A special space, ready for play. `Own` is the keys that belong to its kind. */
export type Special<Own = object> = Own &
  Dressing & { at: number; needs?: string; kind: SpaceKind<object>; action: Action };

/** What the words for a space need to know of the board around it. */
export interface Surroundings {
  bounces: boolean;
  /** The throws that get a held player out, if any do. */
  escapes: readonly string[];
  nameOf(space: number): string;
}

export interface SpaceKind<Own> {
  /** Its own keys in a ruleset file. */
  keys(destination: z.ZodMiniInt): Record<keyof Own, z.ZodMiniType>;
  /** The one of them that must be given. */
  required?: string;
  action(own: Own): Action;
  /** For a space that brings no name, picture or prop of its own. */
  dressing(own: Own, at: number): Dressing;
  hue(special: Special<Own>): HueName;
  /** One character, for a space with no room for words. */
  sign: string;
  /** What it does, in a word or two for a screen. */
  note(special: Special<Own>, arrow: string): string;
  /** The same for paper, if it differs. */
  caption?(special: Special<Own>): string;
  instruction(special: Special<Own>, board: Surroundings): string;
  /** For the rules of any board that has one. */
  finePoint?(board: Surroundings): string | false;
}
