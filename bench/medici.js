// Where a throw leads on the Medici board, for the baselines.
const geese = new Uint8Array(64);
for (const space of [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59]) geese[space] = 1;

export function landing(from, one, other) {
  let stride = one + other;
  if (from === 0 && stride === 9) return one === 3 || one === 6 ? 26 : 53;
  let to = from;
  do {
    to += stride;
    if (to > 63) {
      to = 126 - to;
      stride = -stride;
    }
  } while (geese[to]);
  return to === 6 ? 12 : to === 42 ? 30 : to === 58 ? 0 : to;
}
