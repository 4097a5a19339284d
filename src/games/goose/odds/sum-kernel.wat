;; The solver's innermost loop, with SIMD. sum-kernel.ts lays out the memory. All places are in bytes.
(module
  (import "own" "memory" (memory 1))

  ;; The batch's rows begin at 0. A term is the place of a row, with its weight 8 bytes later.
  ;; $ends holds where each sum's terms end. Eight groups are summed at once, two to a register.
  (func (export "run")
    (param $terms i32) (param $ends i32) (param $lastEnd i32) (param $rowBytes i32)
    (param $out i32) (param $perSum i32) (param $perGroup i32)
    (local $across i32) (local $term i32) (local $end i32) (local $row i32) (local $sum i32) (local $to i32)
    (local $weight v128) (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (loop $groups
      (local.set $term (local.get $terms))
      (local.set $end (local.get $ends))
      (local.set $sum (local.get $out))
      (loop $sums
        (local.set $a (local.tee $b (local.tee $c (local.tee $d (v128.const f64x2 0 0)))))
        (block $summed
          (loop $adding
            (br_if $summed (i32.eq (local.get $term) (i32.load (local.get $end))))
            (local.set $row (i32.add (i32.load (local.get $term)) (local.get $across)))
            (local.set $weight (v128.load64_splat offset=8 (local.get $term)))
            (local.set $a (f64x2.add (local.get $a)
              (f64x2.mul (local.get $weight) (v128.load offset=0 (local.get $row)))))
            (local.set $b (f64x2.add (local.get $b)
              (f64x2.mul (local.get $weight) (v128.load offset=16 (local.get $row)))))
            (local.set $c (f64x2.add (local.get $c)
              (f64x2.mul (local.get $weight) (v128.load offset=32 (local.get $row)))))
            (local.set $d (f64x2.add (local.get $d)
              (f64x2.mul (local.get $weight) (v128.load offset=48 (local.get $row)))))
            (local.set $term (i32.add (local.get $term) (i32.const 16)))
            (br $adding)))
        (v128.store64_lane 0 (local.tee $to (local.get $sum)) (local.get $a))
        (v128.store64_lane 1 (local.tee $to (i32.add (local.get $to) (local.get $perGroup))) (local.get $a))
        (v128.store64_lane 0 (local.tee $to (i32.add (local.get $to) (local.get $perGroup))) (local.get $b))
        (v128.store64_lane 1 (local.tee $to (i32.add (local.get $to) (local.get $perGroup))) (local.get $b))
        (v128.store64_lane 0 (local.tee $to (i32.add (local.get $to) (local.get $perGroup))) (local.get $c))
        (v128.store64_lane 1 (local.tee $to (i32.add (local.get $to) (local.get $perGroup))) (local.get $c))
        (v128.store64_lane 0 (local.tee $to (i32.add (local.get $to) (local.get $perGroup))) (local.get $d))
        (v128.store64_lane 1 (local.tee $to (i32.add (local.get $to) (local.get $perGroup))) (local.get $d))
        (local.set $sum (i32.add (local.get $sum) (local.get $perSum)))
        (local.set $end (i32.add (local.get $end) (i32.const 4)))
        (br_if $sums (i32.lt_u (local.get $end) (local.get $lastEnd))))
      (local.set $out (i32.add (local.get $out) (i32.shl (local.get $perGroup) (i32.const 3))))
      (local.set $across (i32.add (local.get $across) (i32.const 64)))
      (br_if $groups (i32.lt_u (local.get $across) (local.get $rowBytes))))))
