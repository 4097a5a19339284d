/** Every player's chip, name, place and purse, and the pot, in columns. */
import type { Point, Size } from '../../base/geometry.js';
import { range } from '../../base/lists.js';
import { say } from '../../language/say.js';
import { signOfPlight, type Standing } from '../../present/standing.js';
import { foremostSeats, type Scene } from '../scene.js';
import { clipped, padded, widthOf } from '../width.js';
import { LIVERIES, PENS, type Pen } from './palette.js';
import { chipOf } from './pieces.js';
import { lineWidth, type Span, type TextLine } from './surface.js';

export interface Roster {
  lines: TextLine[];
  /** Where the pot stands, from the roster's corner. */
  pot?: Point;
}

const GAP = 1;
/** Room is kept for the longest usual place, so that nothing shifts during play. */
const PLACE = { brief: 5, inWords: 14 };
const NAME_WIDTHS = [20, 12, 10, 8, 7, 6];

interface Format {
  seats: readonly number[];
  rows: number;
  nameWidth: number;
  isInWords: boolean;
}

function placeOf(standing: Standing, isInWords: boolean): string {
  return (
    (isInWords && standing.placeInWords) || `${standing.place} ${signOfPlight(standing)}`.trimEnd()
  );
}

const namePen = ({ seats, up }: Scene, seat: number): Pen =>
  seat === up ? LIVERIES[seats[seat]!.pawn.colour] : PENS.plain;

function seatLines(scene: Scene, seats: readonly number[], format: Format): TextLine[] {
  const { nameWidth, isInWords } = format;
  const aligned = (texts: string[], least = 0): string[] =>
    texts.map((text) => padded(text, Math.max(least, ...texts.map(widthOf))));
  const names = aligned(seats.map((seat) => clipped(scene.seats[seat]!.name, nameWidth, '…')));
  const places = aligned(
    seats.map((seat) => placeOf(scene.seats[seat]!.standing, isInWords)),
    isInWords ? PLACE.inWords : PLACE.brief,
  );
  return seats.map((seat, row) => {
    const { pawn, chance, standing } = scene.seats[seat]!;
    const coins = standing.coins === undefined ? '' : ` ●${standing.coins}`.padEnd(4);
    const purse: Span = { ink: 'gold', text: coins };
    // The blanks go where they do not part a purse from its owner.
    const text =
      coins && !isInWords ? places[row]!.trimEnd().padStart(places[row]!.length) : places[row]!;
    const place: Span = { ink: 'chalk', text: ` ${text}` };
    return [
      chipOf({ ...pawn, ...standing }),
      { ...namePen(scene, seat), text: ` ${names[row]}${isInWords ? ' ' : ''}` },
      ...(isInWords ? [purse, place] : [place, purse]),
      { ink: 'oldChalk', text: chance?.padStart(5) ?? '' },
    ];
  });
}

function rosterOf(scene: Scene, format: Format): Roster {
  const { seats, rows, isInWords } = format;
  const hidden = scene.seats.length - seats.length;
  const extras: TextLine[] = [];
  if (hidden) extras.push([{ ink: 'oldChalk', text: say.screen.more({ count: hidden }) }]);
  if (scene.pot !== undefined) {
    const text = ` ${say.screen.pot({ coins: scene.pot })} `;
    extras.push([{ ink: 'k', paper: 'gold', isBold: true, text }]);
  }
  const lines: Span[][] = range(Math.min(rows, seats.length + extras.length)).map(() => []);
  let corner = { x: 0, y: 0 };
  for (let first = 0, x = 0; first < seats.length + extras.length; first += rows) {
    const column = [
      ...seatLines(scene, seats.slice(first, first + rows), format),
      ...extras.slice(Math.max(0, first - seats.length)),
    ].slice(0, rows);
    column.forEach((entry, y) => {
      lines[y]!.push({ ink: 'chalk', text: ' '.repeat(x - lineWidth(lines[y]!)) }, ...entry);
      corner = { x, y };
    });
    x += Math.max(...column.map(lineWidth)) + (isInWords ? 2 : GAP);
  }
  return { lines, pot: scene.pot === undefined ? undefined : corner };
}

/** The formats from best to last: names shorten, and then the list runs from whoever is up. */
function* formats(scene: Scene, room: Size, isList: boolean): Generator<Format> {
  const count = scene.seats.length;
  const heights = isList ? [room.height] : range(room.height, 1);
  const mostSeats = room.height * Math.floor(room.width / 12);
  for (const nameWidth of count <= mostSeats && !scene.leaders ? NAME_WIDTHS : []) {
    for (const rows of heights) {
      const hasWords = scene.seats.some(({ standing }) => standing.placeInWords);
      if (hasWords) yield { seats: range(count), rows, nameWidth, isInWords: true };
      yield { seats: range(count), rows, nameWidth, isInWords: false };
    }
  }
  for (let shown = Math.min(scene.leaders?.length ?? count, mostSeats); shown > 0; shown--) {
    yield {
      seats: foremostSeats(scene, shown),
      rows: room.height,
      nameWidth: 10,
      isInWords: false,
    };
  }
}

/** For places that take several words, as those of horses do. */
function inTwoLines(scene: Scene, seat: number, width: number): TextLine[] {
  const { name, pawn, standing, chance = '' } = scene.seats[seat]!;
  return [
    [
      chipOf(pawn),
      { ...namePen(scene, seat), text: ` ${clipped(name, width - 10, '…')} ` },
      { ink: 'oldChalk', text: ` ${chance}` },
    ],
    [{ ink: 'chalk', text: clipped(standing.place, width, '…') }],
  ];
}

/** In as few rows as will do, or with `isList` in as few columns. */
export function rosterIn(scene: Scene, room: Size, isList = false): Roster {
  if (
    isList &&
    scene.seats.some(({ standing }) => !standing.placeInWords && standing.coins === undefined)
  ) {
    const lines = scene.seats.flatMap((_, seat) => inTwoLines(scene, seat, room.width));
    if (lines.length <= room.height) return { lines };
  }
  for (const format of formats(scene, room, isList)) {
    const roster = rosterOf(scene, format);
    if (roster.lines.every((line) => lineWidth(line) <= room.width)) return roster;
  }
  return { lines: [] };
}
