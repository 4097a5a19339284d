/**
 * The players' pieces, largest first. `x` is the player's colour, and `@` the upper half of the
 * cell that bears their mark.
 */
export const PAWNS = [
  `
    ..xxx..
    .xxxxx.
    .xxxxx.
    ..xxx..
    ..x@x..
    ..xxx..
    .xxxxx.
    xxxxxxx
    xxxxxxx`,
  `
    ..x..
    .xxx.
    .xxx.
    ..x..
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
    ...xxxx
    xx@xx.x
    .xxxx..
    .x..x..
    .x..x..`,
  `
    ....xx
    ...xxx
    xx@xx.
    x..x..`,
];

/** The digits 0 to 9, side by side, each 3 pixels wide. */
export const DIGITS = `
    xxx.x.xxxxxxx.xxxxxxxxxxxxxxxx
    x.xxx...x..xx.xx..x....xx.xx.x
    x.x.x.xxx.xxxxxxxxxxx..xxxxxxx
    x.x.x.x....x..x..xx.x..xx.x..x
    xxxxxxxxxxxx..xxxxxxx..xxxxxxx`;

/** Points to the right. */
export const CHEVRON = `
    x..
    xx.
    xxx
    xx.
    x..`;

export const SNAKE_HEAD = `
    .xxx.
    xwxwx
    .xxx.`;
