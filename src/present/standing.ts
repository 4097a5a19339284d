/** How a seat is doing. */

/** What keeps a piece from moving. */
export interface Plight {
  /** Turns still to miss. */
  waits?: number;
  isHeld?: boolean;
}

export interface Standing extends Plight {
  /** As short as can be, and then in a word or two more. */
  place: string;
  placeInWords?: string;
  coins?: number;
  /** All of it, in as few words as can be read at a glance. */
  summary: string;
}

export const BARS = '╫';
const MOST_SNORES = 3;

/** One z for each turn to miss. */
export const snores = (waits = 0): string =>
  waits > MOST_SNORES ? `z${waits}` : 'z'.repeat(waits);

export const signOfPlight = ({ waits, isHeld }: Plight): string =>
  isHeld ? BARS.repeat(2) : snores(waits);
