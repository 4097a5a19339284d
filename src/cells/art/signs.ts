/** Pictures of things that happen, and are no space: 9 pixels wide and 8 tall. */
export const SIGNS = {
  turnBack: `
    ..mmmmm..
    ..mmmmmm.
    ......mmm
    ..m....mm
    .mm...mmm
    mmmmmmmm.
    .mmmmmm..
    ..m......`,
  tick: `
    ........e
    .......ee
    ......eee
    e....eee.
    ee..eee..
    eeeeee...
    .eeee....
    ..ee.....`,
  cross: `
    .mm...mm.
    .mmm.mmm.
    ..mmmmm..
    ...mmm...
    ..mmmmm..
    .mmm.mmm.
    .mm...mm.
    .........`,
  swap: `
    ......i..
    iiiiiiii.
    iiiiiiii.
    ......i..
    ..m......
    .mmmmmmmm
    .mmmmmmmm
    ..m......`,
};
