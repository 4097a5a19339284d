/** The colours of the pixel pictures, one letter each. A `.` in a picture is transparent. */
export const INKS = {
  k: '#2b2118', // soot black
  w: '#ffffff', // pure white
  l: '#d2d2d6', // light grey
  s: '#8a8a92', // stone grey
  d: '#52525a', // slate grey
  r: '#dc2828', // bright red
  m: '#901c1c', // dark red
  p: '#f56a9f', // rose pink
  o: '#f5821f', // beak orange
  y: '#fbcb24', // bright gold
  a: '#c98a12', // dark gold
  t: '#e0b070', // sandy tan
  n: '#ac6428', // wood brown
  u: '#6c2d12', // dark brown
  g: '#3aa42c', // leaf green
  e: '#146c28', // dark green
  c: '#c8f0ff', // ice blue
  b: '#2a70e0', // water blue
  i: '#1c3c9c', // deep blue
  v: '#7d3fb8', // royal violet
} as const;
