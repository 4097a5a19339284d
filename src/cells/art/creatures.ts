/** Pictures of animals and other beings, 9 pixels wide and 8 tall, in the letters of INKS. */
export const CREATURES = {
  bee: `
    ..ww.ww..
    ..wcwcw..
    ...wcw...
    ..ykykyy.
    .yykykyky
    kyykykyyy
    .yykykyyo
    ..ykykyy.`,
  bird: `
    .....bbb.
    ....bbkbo
    ....bbbbo
    b..bbbrr.
    bbbiibrr.
    .biibrrr.
    ...brrr..
    ...u.u...`,
  butterfly: `
    ...k.k...
    vv..k..vv
    vyvvkvvyv
    vyyvkvyyv
    .vvvkvvv.
    ..ppkpp..
    .pypkpyp.
    .pp...pp.`,
  cat: `
    k...k....
    kk.kk....
    kkkkk..kk
    kykyk...k
    kkpkk...k
    .kkkkk..k
    .kwkkkk.k
    .kwkkkkk.`,
  death: `
    ..lllllsu
    .lskk...u
    .kkkkk..u
    kwwwwwk.u
    kwkwkwk.u
    kwwwwwk.u
    kkwwwkkkw
    kkkkkkk.u`,
  dog: `
    ..nnnnn..
    uunnwnnuu
    uuknwnkuu
    uunwwwnuu
    uuwkkkwuu
    u.wwkww.u
    ..wwrww..
    ....r....`,
  dragon: `
    .....y.y.
    r....ggg.
    rr...gkgg
    rrr..gggg
    .rrrgg..o
    g.ggggyoy
    ggggggy.o
    ..g..g...`,
  duck: `
    ....yyy..
    ....ykyoo
    ....yyyo.
    y...yy...
    yyyyyyyy.
    yyaaayyy.
    .yyyyyyb.
    bbbbbbbbb`,
  fish: `
    ....rr...
    r...ooo..
    rr.oyooo.
    .rooyoowk
    .rooyoooo
    rr.oyooo.
    r...ooo..
    ....rr...`,
  fox: `
    u.......u
    ou.....uo
    ooooooooo
    ooooooooo
    ookoookoo
    wwwooowww
    .wwwowww.
    ...wkw...`,
  frog: `
    .ggg.ggg.
    .wkgggkw.
    ggggggggg
    gkgggggkg
    ggkkkkkgg
    .ggggggg.
    eegyyygee
    ee.g.g.ee`,
  ghost: `
    ..lwwwl..
    .lwwwwwl.
    .wkwwwkw.
    .wkwwwkw.
    lwwwwwwwl
    .lwwkwwl.
    .lwwwwwl.
    .s.sl.ls.`,
  goose: `
    ....www..
    ....wkwoo
    .....ww..
    w....wl..
    wwwwwwww.
    lwlllwww.
    .lwwwwl..
    ..oo.oo..`,
  horse: `
    ...kn.n..
    ..kknnn..
    .kknnknn.
    .knnnnnnn
    kknnnnntt
    knnnn.ntk
    knnnn....
    knnnnn...`,
  owl: `
    .u.....u.
    .uuuuuuu.
    .wwwuwww.
    .wkwuwkw.
    uwwwowwwu
    uuntttnuu
    .untttnu.
    ..oo.oo..`,
  rabbit: `
    ..wp.pw..
    ..wp.pw..
    ..wp.pw..
    .lwwwwwl.
    .wkwwwkw.
    swwwpwwws
    .lwwwwwl.
    ..sllls..`,
  skull: `
    ..wwwww..
    .wwwwwww.
    wwkkwkkww
    wwkkwkkww
    .wwwkwww.
    ..wwwww..
    ..wkwkw..
    ..lwlwl..`,
  snail: `
    ......k.k
    .uuuu.g.g
    uttttuggg
    utuutuggg
    ututtu.g.
    utuuuu.g.
    .uttttgg.
    gggggggg.`,
  snake: `
    ..eeee...
    .eeewke..
    .eeeeeerr
    .ey......
    ..eeyee..
    e.....ye.
    ee....ee.
    .eeyeye..`,
};
