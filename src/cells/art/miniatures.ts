import type { Picture } from '../../present/pictures.js';

/** The commonest pictures again, 6 pixels wide and 5 tall, for tiles of middle size. */
export const MINIATURES: Partial<Record<Picture, string>> = {
  goose: `
    ...ww.
    ...wwo
    w..w..
    wwwww.
    .wwo..`,
  bridge: `
    .uuuu.
    unnnnu
    nn..nn
    n....n
    nbbbbn`,
  tavern: `
    wwww..
    yyyyss
    yoyy.s
    yoyyss
    yyyy..`,
  well: `
    .rrrr.
    rrrrrr
    .u..u.
    .sbbs.
    .sdsd.`,
  maze: `
    eeee.e
    e....e
    e.ee.e
    e.e..e
    e.eeee`,
  prison: `
    ddddd.
    d.d.d.
    d.y.d.
    d.d.d.
    ddddd.`,
  cage: `
    ..a...
    .aaa..
    a.a.a.
    a.a.a.
    aaaaa.`,
  death: `
    .kkk.l
    kwwwku
    kwkwku
    kkkkku
    kkkkku`,
  skull: `
    .www..
    wwwww.
    wkwkw.
    wwwww.
    .wlw..`,
  pillow: `
    w....w
    wwwwww
    wwllww
    wwwwww
    w....w`,
  dice: `
    wwwww.
    wkwww.
    wwkww.
    wwwkw.
    wwwww.`,
  hourglass: `
    uuuuu.
    .wyw..
    ..y...
    .yyy..
    uuuuu.`,
  ladder: `
    .n..n.
    .nuun.
    .n..n.
    .nuun.
    .n..n.`,
  snake: `
    .eeeer
    .e....
    .eeee.
    ....e.
    eeeee.`,
  flag: `
    .urrr.
    .urrrr
    .urr..
    .u....
    .u....`,
  question: `
    .iii..
    ....i.
    ..ii..
    ......
    ..i...`,
  star: `
    ..a...
    aayaa.
    .yyy..
    .aya..
    a...a.`,
  rocket: `
    ..r...
    .www..
    .wbw..
    rwwwr.
    ..o...`,
  balloon: `
    .ryr..
    rryrr.
    .ryr..
    ..u...
    .nnn..`,
  snail: `
    .uu.k.
    uttug.
    utuug.
    .uuug.
    ggggg.`,
  rain: `
    .ddd..
    dddddd
    b.b.b.
    ......
    .b.b.b`,
  trophy: `
    aaaaaa
    aywyya
    .yyya.
    ..aa..
    .uuuu.`,
};
