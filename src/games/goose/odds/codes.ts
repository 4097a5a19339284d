/** How FastTurn packs things into integers. With no imports here, the build can inline them. */

// A piece is its space, a flag for not having rolled, and the turns it must miss.
export const SPACE_SHIFT = 8;
export const FRESH = 0x80;
export const WAITS = 0x7f;

// A move is the piece afterwards and a flag for rolling again.
export const NO_MOVE = -1;

// Kinds of trap.
export const TRAP = 1;
export const TIMED_TRAP = 2;

// The results of a turn. From MOVED on, the piece has moved.
export const IDLED = 0;
export const STAYED = 1;
export const STAYED_TO_ROLL_AGAIN = 2;
export const MOVED = 3;
export const ROLLS_AGAIN = 4;
export const WON = 5;
export const DRAWN = 6;

// A simple turn is the piece afterwards and these flags. simple-turns.wat reads them too.
export const COUNTS_LANDING = 1;
export const IS_IDLE = 2;
export const IF_ALONE = 4;
export const DISPLACES = 8;
export const FLAG_BITS = 4;
export const NOT_SIMPLE = -1;

// Slots shared with simple-turns.wat. The first two hold its random number generator.
export const MOVER = 2;
export const TURNS_LEFT = 3;
export const IDLE_TURNS = 4;
export const REGISTERS = 6;
