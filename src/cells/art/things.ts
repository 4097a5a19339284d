/** Pictures of objects and things in the sky, 9 pixels wide and 8 tall, in the letters of INKS. */
export const THINGS = {
  question: `
    ..iiiii..
    .ii...ii.
    ......ii.
    ....iii..
    ...ii....
    .........
    ...ii....
    ...ii....`,
  apple: `
    ....ugg..
    ....ug...
    .rrrurrr.
    rrwrrrrrr
    rwrrrrrrm
    rrrrrrrrm
    .rrrrrrm.
    ..rm.mm..`,
  balloon: `
    ..rryrr..
    .rryyyrr.
    .rryyyrr.
    .rryyyrr.
    ..rryrr..
    ...ryr...
    ...d.d...
    ...nnn...`,
  basket: `
    ...uuu...
    ..u...u..
    .u.....u.
    .urrgg.u.
    uuuuuuuuu
    .ntntntn.
    .tntntnt.
    ..nnnnn..`,
  bed: `
    .........
    u........
    u........
    uww.....u
    uwwrrrrru
    ullrrrrru
    uuuuuuuuu
    u.......u`,
  boat: `
    ....ur...
    ...wuw...
    ..wwurr..
    .wwwuwww.
    wwwwurrrr
    ....u....
    .nnnnnnn.
    bbnnnnnbb`,
  book: `
    .........
    .www.www.
    rwwwlwwwr
    rwsslsswr
    rwwwlwwwr
    rwsslsswr
    rwwwlwwwr
    rrrrmrrrr`,
  bus: `
    .........
    rrrrrrrr.
    rcrcrcrcc
    rcrcrcrcc
    rrrrrrrrr
    rrrrrrrry
    rkkrrrkkr
    .kk...kk.`,
  cage: `
    ....a....
    ..aaaaa..
    .a.a.a.a.
    .a.a.a.a.
    .a.bbk.a.
    .abbbboa.
    .a.a.a.a.
    uuuuuuuuu`,
  cake: `
    ..o.o.o..
    ..b.b.b..
    ..b.b.b..
    .ppppppp.
    .pnpnpnp.
    .wwwwwww.
    .nnnnnnn.
    sssssssss`,
  crown: `
    ....r....
    r...y...r
    y..yyy..y
    yy.yyy.yy
    yyyyyyyyy
    yyrybyryy
    yyyyyyyyy
    aaaaaaaaa`,
  dice: `
    ..sssssss
    .wwwwwwwd
    .wkwwwkwd
    .wwwwwwwd
    .wwwrwwwd
    .wwwwwwwd
    .wkwwwkwd
    .wwwwwww.`,
  fire: `
    ....r....
    ...rr..r.
    .r.ror.r.
    .rrooorr.
    .rooyoor.
    .royyyor.
    uunoyonuu
    .uuunuuu.`,
  flag: `
    .yrrr....
    .urrrmrrr
    .urrrmrrr
    .urrrmrrr
    .u...mrrr
    .u.......
    .u.......
    uuu......`,
  flower: `
    ...ppp...
    .ppppppp.
    .ppyyypp.
    .ppyyypp.
    ..ppppp..
    .g..e..g.
    .gg.e.gg.
    ..ggegg..`,
  hourglass: `
    .uuuuuuu.
    .bcccccb.
    ..byyyb..
    ...byb...
    ...bob...
    ..bcocb..
    .booooob.
    .uuuuuuu.`,
  key: `
    .........
    .aaa.....
    aayaa....
    ay.yyyyyy
    ay.yaaaaa
    aayaa.a.a
    .aaa..a.a
    .........`,
  ladder: `
    .u.....u.
    .unnnnnu.
    .u.....u.
    .unnnnnu.
    .u.....u.
    .unnnnnu.
    .u.....u.
    .u.....u.`,
  moon: `
    ...ayyy..
    ..ayy....
    .ayy.....
    .ayy.....
    .ayy.....
    .ayyy...y
    ..ayyyyya
    ...aaaaa.`,
  mushroom: `
    ..rrrrr..
    .rwwrrrr.
    rrwwrrwrr
    rrrrrrrrr
    wrrrwrrrw
    ...ttt...
    ...ttt...
    .ggtttgg.`,
  pillow: `
    .........
    bb.....bb
    bwbwbwbwb
    .wbwbwbw.
    .wbwbwbw.
    blblblblb
    bb.....bb
    .........`,
  rain: `
    ...sss...
    .sslllss.
    slllllsss
    sssssssss
    .ddddddd.
    .i..i..i.
    i..i..i..
    ..i..i...`,
  rainbow: `
    .........
    ..rrrrr..
    .ryyyyyr.
    rygggggyr
    rygbbbgyr
    rygb.bgyr
    wwgb.bgww
    www...www`,
  rocket: `
    ....r....
    ...rrr...
    ...www...
    ...wbw...
    ..rwwwr..
    .rrlllrr.
    .r.oyo.r.
    ....o....`,
  star: `
    ....a....
    ...aya...
    aaayyyaaa
    .yyyyyyy.
    ..yyyyy..
    ..yyyyy..
    .ayy.yya.
    .aa...aa.`,
  sun: `
    .o..o..o.
    ..o.o.o..
    ...yyy...
    ooyyyyyoo
    ..yyyyy..
    ...yyy...
    ..o.o.o..
    .o..o..o.`,
  train: `
    ....sss..
    mmmm..kk.
    rccr..kk.
    rccrbbbbb
    rrrrbbbby
    rrrrbbbbb
    .kk.kk.kk
    .kk.kk.kk`,
  treasure: `
    ..uuuuu..
    .unnnnnu.
    uyywyyryu
    yyyyyyyyy
    uuuayauuu
    unnakannu
    unnnannnu
    uuuuuuuuu`,
  trophy: `
    aayyyyyaa
    a.ywyya.a
    a.ywyya.a
    .ayyyyaa.
    ...yya...
    ....a....
    ...yya...
    ..uuuuu..`,
  web: `
    d...d...d
    .ddddddd.
    .d..d..d.
    .d.ddd.d.
    dddd.dddd
    .d.ddd.d.
    .ddddddd.
    d...d...d`,
};
