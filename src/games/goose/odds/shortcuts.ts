/** Most turns only move the mover, and perhaps displace someone. Those are looked up, and run fast. */
import shortcutsCode from './compiled/shortcuts.js';
import { memoised } from '../../../base/memoised.js';
import {
  COUNTS_LANDING,
  DISPLACES,
  FLAG_BITS,
  IDLED,
  IF_ALONE,
  IS_IDLE,
  MOVED,
  NO_SHORTCUT,
  REGISTERS,
  SPACE_SHIFT,
  STAYED,
} from './codes.js';
import { Machine } from './machine.js';
import type { TurnTable } from './turn-table.js';

const MOST_SHORTCUTS = 1 << 20;

function shortcutOf(table: TurnTable, piece: number, kind: number, mayDraw: boolean): number {
  const pieces = Int32Array.of(piece, table.nowhere);
  const [asks, wasHeld] = [table.asks(pieces, 0, kind), table.isHeld(pieces, 0)];
  const result = table.turn(pieces, 0, kind);
  const after = pieces[0]!;
  if (asks || ![IDLED, STAYED, MOVED].includes(result)) return NO_SHORTCUT;
  // Company frees a held piece, and a piece that comes to be held may be the last.
  if (result === MOVED && (wasHeld || (mayDraw && table.isHeld(pieces, 0)))) return NO_SHORTCUT;
  const isContested = table.isContested(after >> SPACE_SHIFT);
  const meeting = table.swaps ? (result === MOVED ? DISPLACES : 0) : IF_ALONE;
  const counted = result === MOVED ? COUNTS_LANDING : result === IDLED ? IS_IDLE : 0;
  return (after << FLAG_BITS) | counted | (isContested ? meeting : 0);
}

function tablesFor(
  table: TurnTable,
  mayDraw: boolean,
): Record<'kinds' | 'rows' | 'cells', Int32Array> {
  const throws = table.ways.length;
  const pieces = table.pieceValues.slice(0, MOST_SHORTCUTS / throws);
  // For each piece, where its shortcuts begin: one for each throw. The first row has none.
  const rows = new Int32Array(table.nowhere);
  const cells = new Int32Array((pieces.length + 1) * throws).fill(NO_SHORTCUT);
  pieces.forEach((piece, at) => {
    const row = (rows[piece] = (at + 1) * throws);
    for (let kind = 0; kind < throws; kind++) {
      cells[row + kind] = shortcutOf(table, piece, kind, mayDraw);
    }
  });
  // One entry for each way the dice can fall, so that one random number makes a whole throw.
  const kinds = Int32Array.from(table.ways.flatMap((ways, kind) => Array<number>(ways).fill(kind)));
  return { kinds, rows, cells };
}

const tablesOf = memoised(
  (table: TurnTable) => memoised((mayDraw: boolean) => tablesFor(table, mayDraw)),
  new WeakMap(),
);

export interface Shortcuts {
  registers: Int32Array;
  pieces: Int32Array;
  landings: Float64Array;
  /** Gives the kind of throw that the mover has still to play, or -1 if no turn is left. */
  run: () => number;
}

export function shortcutsFor(table: TurnTable, seats: number): Shortcuts {
  const tables = tablesOf(table)(seats <= table.trapCount);
  const [machine, spaces] = [new Machine(), table.nowhere >> SPACE_SHIFT];
  machine.reserve((REGISTERS + seats) * Int32Array.BYTES_PER_ELEMENT);
  const landings = machine.reserve(spaces * Float64Array.BYTES_PER_ELEMENT);
  const places = Object.fromEntries(
    Object.entries(tables).map(([name, { byteLength }]) => [name, machine.reserve(byteLength)]),
  );
  const { buffer, run } = machine.start(shortcutsCode, {
    ...places,
    landings,
    seats,
    ways: tables.kinds.length,
  });
  for (const [name, numbers] of Object.entries(tables)) {
    new Int32Array(buffer, places[name]).set(numbers);
  }
  const registers = new Int32Array(buffer, 0, REGISTERS + seats);
  return {
    registers,
    pieces: registers.subarray(REGISTERS),
    landings: new Float64Array(buffer, landings, spaces),
    run,
  };
}
