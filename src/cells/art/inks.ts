/**
 * The colours of the pixel pictures, one letter each: in full, among 256, and among 16.
 * A `.` in a picture is transparent.
 */
export const INKS = {
  k: ['#2b2118', 234, 0], // soot black
  w: ['#ffffff', 231, 15], // pure white
  l: ['#d2d2d6', 252, 7], // light grey
  s: ['#8a8a92', 245, 8], // stone grey
  d: ['#52525a', 239, 0], // slate grey
  r: ['#dc2828', 160, 1], // bright red
  m: ['#901c1c', 88, 1], // dark red
  p: ['#f56a9f', 205, 13], // rose pink
  o: ['#f5821f', 208, 9], // beak orange
  y: ['#fbcb24', 220, 3], // bright gold
  a: ['#c98a12', 172, 3], // dark gold
  t: ['#e0b070', 179, 11], // sandy tan
  n: ['#ac6428', 130, 1], // wood brown
  u: ['#6c2d12', 52, 0], // dark brown
  g: ['#3aa42c', 70, 2], // leaf green
  e: ['#146c28', 28, 2], // dark green
  c: ['#c8f0ff', 195, 14], // ice blue
  b: ['#2a70e0', 26, 12], // water blue
  i: ['#1c3c9c', 19, 4], // deep blue
  v: ['#7d3fb8', 91, 5], // royal violet
} as const;
