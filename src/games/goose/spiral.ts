export interface Slot {
  row: number;
  column: number;
}

/** From the bottom left corner, anticlockwise and inwards. */
export function spiralSlots(columns: number, rows: number): Slot[] {
  const slots: Slot[] = [];
  let [row, column] = [rows - 1, -1];
  let [down, across] = [0, 1];
  for (let [run, nextRun] = [columns, rows - 1]; run > 0; [run, nextRun] = [nextRun, run - 1]) {
    for (let step = 0; step < run; step++) {
      slots.push({ row: (row += down), column: (column += across) });
    }
    [down, across] = [-across, down];
  }
  return slots;
}
