/** At 6 by 5 pixels these lose too much when made by rule, so they are drawn pixel by pixel. */
export const MINIATURES: Record<string, string> = {
  goose: `
    ...ww.
    ...wwo
    w..w..
    wwwww.
    .wwo..`,
  tavern: `
    ..www.
    .yyycc
    .yoy.c
    .yoycc
    .yyy..`,
  well: `
    ..rr..
    .rrrrr
    .u...u
    .sbbbs
    .sssss`,
  maze: `
    ..eeee
    .....e
    e.ee.e
    e.e..e
    e.eeee`,
  cage: `
    ..a...
    .aaa..
    a.a.a.
    a.a.a.
    aaaaa.`,
  ladder: `
    ..u..u
    ..unnu
    ..u..u
    ..unnu
    ..u..u`,
  snake: `
    .eeeer
    .e....
    .eeee.
    ....e.
    eeeee.`,
  flag: `
    ..urr.
    ..urrr
    ..urr.
    ..u...
    ..u...`,
  trophy: `
    .yyyyy
    .ayyya
    ..yyy.
    ...a..
    ..uuu.`,
  bridge: `
    ..dd..
    .dssd.
    dsssss
    ss..ss
    sbbbbs`,
  prison: `
    .s.s.s
    .sssss
    .klklk
    .klklk
    .klkyy`,
  death: `
    ..www.
    .wwwww
    .wkwkw
    .wwwww
    ..wlw.`,
  question: `
    ..rrr.
    .....r
    ...rr.
    ......
    ...r..`,
};

/** The same, at 9 by 8. */
export const LARGE: Record<string, string> = {
  ladder: `
    ..u...u..
    ..unnnu..
    ..u...u..
    ..unnnu..
    ..u...u..
    ..unnnu..
    ..u...u..
    ..u...u..`,
};
