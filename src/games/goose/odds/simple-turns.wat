;; Plays turns until one is not simple. simple-turns.ts lays out the memory, and
;; codes.ts has the bits. The memory begins with the dice's state (8 bytes), the mover, the turns
;; left and the idle turns (4 each), and from byte 24 the pieces.
(module
  (import "own" "memory" (memory 1))
  (import "own" "seats" (global $seats i32))
  (import "own" "ways" (global $ways i32))
  (import "own" "kinds" (global $kinds i32))
  (import "own" "rows" (global $rows i32))
  (import "own" "cells" (global $cells i32))
  (import "own" "landings" (global $landings i32))

  ;; Gives the kind of throw that the mover has still to play, or -1 if no turn is left.
  (func (export "run") (result i32)
    (local $state i64)  (local $mover i32) (local $left i32) (local $idle i32)
    (local $kind i32) (local $piece i32) (local $turn i32) (local $space i32) (local $other i32)
    (local $at i32) (local $end i32) (local $landing i32) (local $landed f64)
    (local.set $landing (global.get $landings))
    (local.set $state (i64.load (i32.const 0)))
    ;; Seats are counted in bytes here.
    (local.set $mover (i32.shl (i32.load (i32.const 8)) (i32.const 2)))
    (local.set $end (i32.shl (global.get $seats) (i32.const 2)))
    (local.set $left (i32.load (i32.const 12)))
    (local.set $idle (i32.load (i32.const 16)))
    (block $stop
      (loop $turns
        (local.set $kind (i32.const -1))
        (br_if $stop (i32.eqz (local.get $left)))
        (local.set $left (i32.sub (local.get $left) (i32.const 1)))

        ;; Knuth's MMIX generator. Its upper half, which is the good one, picks a way for the dice to fall.
        (local.set $state (i64.add (i64.const 1442695040888963407)
          (i64.mul (local.get $state) (i64.const 6364136223846793005))))
        (local.set $at (i32.wrap_i64 (i64.shr_u
          (i64.mul (i64.shr_u (local.get $state) (i64.const 32)) (i64.extend_i32_u (global.get $ways)))
          (i64.const 32))))
        (local.set $kind (i32.load (i32.add (global.get $kinds) (i32.shl (local.get $at) (i32.const 2)))))

        (local.set $piece (i32.load offset=24 (local.get $mover)))
        (local.set $at (i32.load (i32.add (global.get $rows) (i32.shl (local.get $piece) (i32.const 2)))))
        (local.set $turn (i32.load
          (i32.add (global.get $cells) (i32.shl (i32.add (local.get $at) (local.get $kind)) (i32.const 2)))))
        (br_if $stop (i32.lt_s (local.get $turn) (i32.const 0)))
        (local.set $space (i32.shr_u (local.get $turn) (i32.const 12)))

        ;; IF_ALONE or DISPLACES: look for another piece on the space.
        (if (i32.and (local.get $turn) (i32.const 12)) (then
          (local.set $other (i32.const 0))
          (loop $others
            (if (i32.eq (local.get $space) (i32.shr_u (i32.load offset=24 (local.get $other)) (i32.const 8))) (then
              (if (i32.ne (local.get $other) (local.get $mover)) (then
                (br_if $stop (i32.and (local.get $turn) (i32.const 4)))
                ;; To where the mover was, with no flag.
                (i32.store offset=24 (local.get $other) (i32.and (local.get $piece) (i32.const -256)))))))
            (br_if $others (i32.lt_u (local.tee $other (i32.add (local.get $other) (i32.const 4))) (local.get $end))))))

        (i32.store offset=24 (local.get $mover) (i32.shr_u (local.get $turn) (i32.const 4)))
        ;; COUNTS_LANDING. It is added a turn late, so that the next turn's reads need not wait for it.
        (f64.store (local.get $landing) (f64.add (f64.load (local.get $landing)) (local.get $landed)))
        (local.set $landing (i32.add (global.get $landings) (i32.shl (local.get $space) (i32.const 3))))
        (local.set $landed (f64.convert_i32_s (i32.and (local.get $turn) (i32.const 1))))
        ;; IS_IDLE.
        (local.set $idle (i32.add (local.get $idle)
          (i32.and (i32.shr_u (local.get $turn) (i32.const 1)) (i32.const 1))))
        (local.set $mover (i32.add (local.get $mover) (i32.const 4)))
        (local.set $mover (select (local.get $mover) (i32.const 0) (i32.lt_u (local.get $mover) (local.get $end))))
        (br $turns)))
    (f64.store (local.get $landing) (f64.add (f64.load (local.get $landing)) (local.get $landed)))
    (i64.store (i32.const 0) (local.get $state))
    (i32.store (i32.const 8) (i32.shr_u (local.get $mover) (i32.const 2)))
    (i32.store (i32.const 12) (local.get $left))
    (i32.store (i32.const 16) (local.get $idle))
    (local.get $kind)))
