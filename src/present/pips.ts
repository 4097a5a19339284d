/** For each face, its squares on a 3 by 3 grid, counted from the top left. */
const FACES = ['4', '08', '048', '0268', '02468', '023568'];

/** None for a face above six, which is shown as a number. */
export const pipsOf = (face: number): { row: number; column: number }[] =>
  [...(FACES[face - 1] ?? '')]
    .map(Number)
    .map((at) => ({ row: Math.floor(at / 3), column: at % 3 }));
