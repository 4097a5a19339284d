/** One space: its colour, its picture and its words. */
import type { Point, Size } from '../../../base/geometry.js';
import { range } from '../../../base/lists.js';
import { memoised } from '../../../base/memoised.js';
import { CHEVRON } from '../../../cells/art/figures.js';
import { HUE_TILES, type Ink, type Pen } from '../../../cells/painted/palette.js';
import {
  centred,
  flipped,
  rowsOf,
  sizeOfArt,
  stamp,
  stampCentred,
} from '../../../cells/painted/sprites.js';
import type { Area, Surface } from '../../../cells/painted/surface.js';
import { themeOf } from '../../../cells/theme.js';
import { gridText, wholeWords, widthOf } from '../../../cells/width.js';
import { say } from '../../../language/say.js';
import type { PictureData, PictureStore } from '../../../present/pictures.js';
import { shownAt, START, type GooseRules } from '../rules.js';
import { openingLabels } from '../words/places.js';

const NUMBER: Pen = { ink: 'k', isBold: true };
const WORDS: Pen = { ink: 'k' };
const ROWS = { largePicture: 6, miniature: 3 };

export interface TileFace {
  number: string;
  ground: Ink;
  name: string;
  /** Stands in for a name that does not fit. */
  sign: string;
  /** Where a jump leads, with its arrow. */
  target: string;
  picture?: PictureData;
}

export function facesOf(rules: GooseRules, pictures: PictureStore): TileFace[] {
  const openings = openingLabels(rules);
  const theme = themeOf({ colour: true, unicode: true });
  const words = say.goose.screen;
  return range(rules.finish + 1).map((space): TileFace => {
    const face = { number: String(space), name: '', sign: '', target: '' };
    const special = shownAt(rules, space);
    if (!special) {
      return { ...face, ground: space % 2 ? 'tan' : 'cream', name: openings.get(space) ?? '' };
    }
    const { kind, action, picture } = special;
    const dressed = { ...face, ground: HUE_TILES[kind.hue(special)], picture: pictures(picture) };
    if (!rules.spaces[space]) {
      return space === START
        ? { ...dressed, name: words.start() }
        : { ...dressed, name: words.finish(), sign: words.end() };
    }
    return {
      ...dressed,
      name: gridText(special.name, theme),
      sign: action.leadsTo === undefined ? kind.sign : '',
      target: action.leadsTo === undefined ? '' : `→${action.leadsTo}`,
    };
  });
}

/** The picture at the largest size that a tile so high can hold. */
export function artFor(picture: PictureData | undefined, rows: number): string | undefined {
  if (!picture || rows < ROWS.miniature) return undefined;
  return rows >= ROWS.largePicture ? picture.large : picture.small;
}

/** Below the line that bears the number. */
export const bodyOf = (floor: Area, rows: number): Area => ({
  ...floor,
  y: floor.y + 1,
  height: rows - (rows > 2 ? 1.5 : 1),
});

/** Returns the columns of the first line that it took. Pieces push a picture aside. */
export function paintFace(
  surface: Surface,
  face: TileFace,
  floor: Area,
  { tile, isTaken }: { tile: Size; isTaken: boolean },
): number {
  const { number, target, ground: paper } = face;
  const rows = tile.height;
  const margin = Number(tile.width > 11);
  const [x, width] = [floor.x + margin, floor.width - margin];
  const art = artFor(face.picture, rows);
  if (art && rows === ROWS.miniature) {
    // There is no room for words, so the picture has the tile, but for the number's corner.
    if (!isTaken) {
      stamp(surface, art, { x: floor.x + floor.width - sizeOfArt(art).width, y: floor.y });
    }
    return surface.write(x, floor.y, number, { ...NUMBER, paper }) - floor.x;
  }
  // The last column stays clear of the next tile's number.
  const afterNumber = tile.width - 1 - margin - number.length;
  const isTargetBelow =
    target.length > afterNumber ||
    (rows < 3 && tile.width < 7 && target !== '') ||
    (art !== undefined && !isTaken && widthOf(face.name) + 1 + target.length > afterNumber);
  const above = isTargetBelow ? '' : target;
  const isNameAbove = art !== undefined || rows >= ROWS.largePicture;
  const room = isNameAbove ? afterNumber - 1 - above.length : width;
  const name = wholeWords(face.name, room) || (art ? '' : wholeWords(face.sign, room));

  if (art) {
    const body = bodyOf(floor, rows);
    const aside = isTaken ? floor.width - sizeOfArt(art).width : isTargetBelow ? target.length : 0;
    stampCentred(surface, art, {
      ...body,
      width: Math.max(body.width - aside, sizeOfArt(art).width),
    });
  }
  let end = surface.write(x, floor.y, number, { ...NUMBER, paper });
  if (isNameAbove && name) end = surface.write(end, floor.y, ` ${name}`, { ...WORDS, paper });
  end = surface.write(end, floor.y, above, { ...WORDS, paper });
  if (isTargetBelow) {
    const y = floor.y + Math.max(1, rows - 2);
    surface.write(art ? floor.x + floor.width - target.length : x, y, target, { ...WORDS, paper });
  } else if (!isNameAbove && !isTaken) surface.write(x, floor.y + 1, name, { ...WORDS, paper });
  return end - floor.x;
}

const ARROWS: Record<string, string> = { '1 0': '►', '-1 0': '◄', '0 1': '▼', '0 -1': '▲' };

const chevronFor = memoised((way: string): string => {
  const art = way.includes('-') ? flipped(CHEVRON) : CHEVRON;
  if (!way.startsWith('0')) return art;
  return range(3)
    .map((at) =>
      rowsOf(art)
        .map((row) => row[at])
        .join(''),
    )
    .join('\n');
});

function writeInMiddle(surface: Surface, floor: Area, rows: number, sign: string, ink: Ink): void {
  surface.write(floor.x + (floor.width >> 1), floor.y + (rows > 3 ? 2 : 1), sign, { ink });
}

/** A faint arrow on a plain space. */
export function paintWay(surface: Surface, floor: Area, rows: number, { x, y }: Point): void {
  const way = `${x} ${y}`;
  if (!ARROWS[way]) return;
  if (rows < ROWS.largePicture) return writeInMiddle(surface, floor, rows, ARROWS[way], 'signpost');
  const colour = surface.cell(floor.x, floor.y).paper === 'tan' ? 'cream' : 'tan';
  stampCentred(surface, chevronFor(way), bodyOf(floor, rows), { colour });
}

export function paintFootprint(surface: Surface, floor: Area, rows: number, ink: Ink): void {
  if (rows < ROWS.largePicture) return writeInMiddle(surface, floor, rows, '●', ink);
  const size = { width: 2, height: 1 };
  surface.fill({ ...centred(bodyOf(floor, rows), size), ...size }, ink);
}
