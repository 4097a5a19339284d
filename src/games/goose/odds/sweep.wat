;; Plays a turn from each rank of a run, for every seat to move. sweep.ts lays out the memory.
(module
  (import "own" "memory" (memory 1))
  ;; Places, in bytes. The chances that are under way begin at 0.
  (import "own" "links" (global $links i32))
  (import "own" "chances" (global $chances i32))
  (import "own" "isIdle" (global $isIdle i32))
  (import "own" "questions" (global $questions i32))
  (import "own" "shares" (global $shares i32))
  (import "own" "counts" (global $counts i32))

  ;; $at and $end are the places of the run. A rank has $rankBytes of chances, 8 for each seat.
  (func (export "run")
    (param $at i32) (param $end i32) (param $rankBytes i32) (param $kinds i32) (param $tiny f64)
    (local $rank i32) (local $place i32) (local $seat i32) (local $kind i32) (local $link i32)
    (local $from i32) (local $share f64) (local $total f64) (local $size f64) (local $chance f64)
    (local $rolls f64) (local $asked f64) (local $turns f64)
    (loop $ranks
      (local.set $place (i32.mul (local.tee $rank (i32.load (local.get $at))) (local.get $rankBytes)))
      (local.set $total (local.tee $size (f64.const 0)))
      ;; The seats' shares move to $shares, after a copy of the last. So read from the start, each
      ;; seat finds the share of the seat before it, and read from 8 bytes on, its own.
      (local.set $seat (i32.const 0))
      (loop $taking
        (local.set $share (f64.load (i32.add (local.get $place) (local.get $seat))))
        (f64.store (i32.add (local.get $place) (local.get $seat)) (f64.const 0))
        (f64.store offset=8 (i32.add (global.get $shares) (local.get $seat)) (local.get $share))
        (local.set $total (f64.add (local.get $total) (local.get $share)))
        (local.set $size (f64.add (local.get $size) (f64.abs (local.get $share))))
        (br_if $taking (i32.ne (local.tee $seat (i32.add (local.get $seat) (i32.const 8))) (local.get $rankBytes))))
      (f64.store (global.get $shares) (local.get $share))
      (if (f64.ge (local.get $size) (local.get $tiny)) (then
        (local.set $turns (f64.add (local.get $turns) (local.get $total)))
        (if (i32.eqz (i32.load8_u (i32.add (global.get $isIdle) (local.get $rank))))
          (then (local.set $rolls (f64.add (local.get $rolls) (local.get $total)))))
        (local.set $asked (f64.add (local.get $asked) (f64.mul (local.get $total)
          (f64.load (i32.add (global.get $questions) (i32.shl (local.get $rank) (i32.const 3)))))))
        (local.set $kind (i32.const 0))
        (loop $throws
          (local.set $link (i32.load (i32.add (global.get $links)
            (i32.shl (i32.add (i32.mul (local.get $rank) (local.get $kinds)) (local.get $kind)) (i32.const 2)))))
          (local.set $chance (f64.load (i32.add (global.get $chances) (i32.shl (local.get $kind) (i32.const 3)))))
          (local.set $place (i32.mul (i32.shr_u (local.get $link) (i32.const 1)) (local.get $rankBytes)))
          (local.set $from (i32.add (global.get $shares) (i32.shl (i32.and (local.get $link) (i32.const 1)) (i32.const 3))))
          (local.set $seat (i32.const 0))
          (loop $giving
            (f64.store (i32.add (local.get $place) (local.get $seat))
              (f64.add (f64.load (i32.add (local.get $place) (local.get $seat)))
                (f64.mul (local.get $chance) (f64.load (i32.add (local.get $from) (local.get $seat))))))
            (br_if $giving (i32.ne (local.tee $seat (i32.add (local.get $seat) (i32.const 8))) (local.get $rankBytes))))
          (br_if $throws (i32.ne (local.tee $kind (i32.add (local.get $kind) (i32.const 1))) (local.get $kinds))))))
      (br_if $ranks (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 4))) (local.get $end))))
    (f64.store offset=0 (global.get $counts) (local.get $rolls))
    (f64.store offset=8 (global.get $counts) (local.get $asked))
    (f64.store offset=16 (global.get $counts) (local.get $turns))))
