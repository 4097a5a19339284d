/** The turn table's integers. In a file with no imports, the build writes them into the hot loops. */

// A piece is its space, a flag for not having rolled, and the turns it must miss.
export const SPACE_SHIFT = 8;
export const FRESH = 0x80;
export const WAITS = 0x7f;

// A move is the piece afterwards and a flag for rolling again.
export const NO_MOVE = -1;

// What a turn came to.
export const STAYED = 0;
export const MOVED = 1;
export const ROLLS_AGAIN = 2;
export const WON = 3;
export const DRAWN = 4;
