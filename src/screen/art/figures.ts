/**
 * The players' pieces, largest first. `x` is the player's colour, and `@` the upper half of the
 * cell that bears their mark.
 */
export const PAWNS = [
  `
    ..xxx..
    .xwxxx.
    .xxxxx.
    ..xxx..
    .xx@xx.
    ..xxx..
    ..xxx..
    .xxxxx.
    xxxxxxx`,
  `
    .xxx.
    .xxx.
    ..x..
    .xxx.
    .x@x.
    .xxx.
    xxxxx`,
  `
    ..x..
    .xxx.
    .x@x.
    .xxx.
    xxxxx`,
  `
    .x.
    xxx
    x@x
    xxx
    x.x`,
];

export const HORSES = [
  `
    .......x...
    ......xxxx.
    ......xxwxx
    .....xxxxxx
    xxxx@xxx...
    x.xxxxxx...
    x.xxxxxx...
    ..x....x...
    ..x....x...`,
  `
    ....xx.
    ....xxx
    xxx@xx.
    .xxxxx.
    .x...x.
    .x...x.`,
  `
    ..xx.
    .xxxx
    x@x..
    xxxx.`,
];

/** The digits 0 to 9, side by side, each 3 pixels wide. */
export const DIGITS = `
    xxx.x.xxxxxxx.xxxxxxxxxxxxxxxx
    x.xxx...x..xx.xx..x....xx.xx.x
    x.x.x.xxx.xxxxxxxxxxx..xxxxxxx
    x.x.x.x....x..x..xx.x.x.x.x..x
    xxxxxxxxxxxx..xxxxxxx.x.xxxxxx`;

/** Points to the right. */
export const CHEVRON = `
    x..
    .x.
    ..x
    .x.
    x..`;

export const SNAKE_HEAD = `
    .xxx.
    xwxwx
    .xxx.`;
