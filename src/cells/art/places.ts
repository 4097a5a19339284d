/** Pictures of buildings and scenery, 9 pixels wide and 8 tall, in the letters of INKS. */
export const PLACES = {
  bridge: `
    ..uuuuu..
    uu..u..uu
    u.nnnnn.u
    nnnnnnnnn
    nnn...nnn
    nn.....nn
    nnbbbbbnn
    bbbcbbcbb`,
  castle: `
    ....rr...
    ....d....
    s.s.s.s.s
    sss.s.sss
    sksssssks
    ssssussss
    sssuuusss
    dddunuddd`,
  hole: `
    .........
    ..nnnnn..
    .nuuuuun.
    nukkkkkun
    nkkkkkkkn
    nkkkkkkkn
    .nkkkkkn.
    ..nnnnn..`,
  house: `
    ....r.u..
    ...rrru..
    ..rrrrr..
    rrrrrrrrr
    .ttttttt.
    .tbbtuut.
    .tbbtuut.
    .ttttuut.`,
  maze: `
    e.eeeeeee
    e...e...e
    eee.e.e.e
    e.....e.e
    e.eeeee.e
    e...e...e
    e.e.e.e.e
    eeeeeee.e`,
  mountain: `
    ...w.....
    ..www....
    ..wwl.w..
    .swsdwwl.
    .sssdswd.
    ssssddsdd
    sssssddsd
    ggegggegg`,
  prison: `
    ddddddddd
    d.d.d.d.d
    d.d.d.d.d
    d.d.d.d.d
    dddddyyyd
    d.d.dykyd
    d.d.dyyyd
    ddddddddd`,
  slide: `
    rrrr.....
    n..rr....
    nnnnrr...
    n..nrr...
    nnnn.rr..
    n..n.rr..
    nnnn..rrr
    n..n...rr`,
  swing: `
    uuuuuuuuu
    u.d...d.u
    u.d...d.u
    u.d...d.u
    u.d...d.u
    u.rrrrr.u
    u.......u
    ugggggggu`,
  tavern: `
    .wwww....
    wwwwww...
    wywwyyddd
    .yyoyy..d
    .yoyoy..d
    .yoyoyddd
    .yyyyy...
    .aaaaa...`,
  tent: `
    ....urr..
    ....u....
    ...bbb...
    ..bbybb..
    ..bykyb..
    .bbykybb.
    bbykkkybb
    ggggggggg`,
  tree: `
    ...ggg...
    .ggggggg.
    gggrgggge
    ggggggrge
    .egggeee.
    ...eue...
    ....u....
    ...uuu...`,
  water: `
    .........
    ...bbbw..
    ..bbbwww.
    .bbbb..w.
    .bbbb....
    bbibbb..b
    biibbbbbb
    iiiiiiiii`,
  well: `
    ..rrrrr..
    rrrrrrrrr
    .u..k..u.
    .u..n..u.
    .u.....u.
    .dbbbbbd.
    .sdssdss.
    .dssdssd.`,
};
