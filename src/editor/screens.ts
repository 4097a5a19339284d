/** The editor's screen in each look: the board that will be played on, and the panel at its right. */
import type { Point, Size } from '../base/geometry.js';
import { clamp, range } from '../base/lists.js';
import type { Hotspot } from '../cells/hotspots.js';
import { cornerOf, glowSprite, LEAST_PITCH } from '../cells/illustrated/board.js';
import { inPixels, pictureSprite, sprite } from '../cells/illustrated/sprite.js';
import { LIVERIES } from '../cells/painted/palette.js';
import { centred, stamp } from '../cells/painted/sprites.js';
import { Surface } from '../cells/painted/surface.js';
import type { PlainPicture } from '../cells/plain/screen.js';
import { UNICODE, type Theme } from '../cells/theme.js';
import { sideBySide, widthOf } from '../cells/width.js';
import type { BoardDrawing } from '../drawing/board.js';
import { around, centreOf, circle, type Box } from '../drawing/shapes.js';
import type { Typesetter } from '../drawing/typesetter.js';
import { Board } from '../games/goose/painted/board.js';
import { facesOf } from '../games/goose/painted/tile.js';
import { tilingFor } from '../games/goose/painted/tiling.js';
import { drawBoard } from '../games/goose/plain/board.js';
import { fittedLayout, originOf, stretchLayout } from '../games/goose/plain/track-layout.js';
import { HUES, WHITE } from '../present/palette.js';
import { panelLines, PREVIEW, previewOf, type EditorScene } from './panel.js';

const PANEL = { least: 29, most: 40 };

/** What illustrating takes. `version` tells one draft's board and photos from another's. */
export interface Easel {
  type: Typesetter;
  cell: Size;
  version: number;
  boardIn(room: Size): BoardDrawing;
}

function planFor({ width, height }: Size): Record<'board' | 'panel' | 'preview', Box> {
  const columns = Math.min(width - 1, clamp(Math.round(0.3 * width), PANEL.least, PANEL.most));
  const panel = { x: width - columns - 1, y: 0, width: columns, height };
  return {
    board: { x: 0, y: 0, width: Math.max(0, panel.x - 1), height },
    panel,
    preview: { ...PREVIEW, x: width - 1 - PREVIEW.width },
  };
}

const hotspot = (space: number, box: Box): Hotspot => ({
  ...box,
  target: { input: String(space) },
});

/** Of the spaces on a screen. A cell is about twice as high as it is wide. */
export const centresIn = (hotspots: readonly Hotspot[]): Map<number, Point> =>
  new Map(
    hotspots.flatMap(({ target, ...box }) =>
      'input' in target
        ? [[Number(target.input), { x: centreOf(box).x, y: 2 * centreOf(box).y }]]
        : [],
    ),
  );

function withPanel(scene: EditorScene, size: Size): Surface {
  const [surface, { panel }] = [new Surface(size), planFor(size)];
  surface.print(panel, panelLines(scene, panel, UNICODE));
  return surface;
}

/** Nothing if the spaces would be too small to read. */
export function illustratedEditor(
  scene: EditorScene,
  easel: Easel,
  size: Size,
): Surface | undefined {
  const { cell, type, version } = easel;
  const { board: whole, preview } = planFor(size);
  // No image may reach the last row.
  const window = { ...whole, height: whole.height - 1 };
  if (window.width < PANEL.least || window.height < PREVIEW.y + PREVIEW.height) return undefined;
  // Lying down, as in play.
  const { width, height } = inPixels(window, cell);
  const board = easel.boardIn({ width, height: Math.min(width, height) });
  if (board.pitch < LEAST_PITCH * cell.height) return undefined;

  const [surface, corner] = [withPanel(scene, size), cornerOf(board, inPixels(window, cell))];
  const spots = range(scene.rules.finish + 1).map((place) =>
    board.spotOf({ seat: 0, piece: 0, place }, 1),
  );
  const marks = spots.flatMap(({ x, y, radius }, space) => {
    const centre = { x: corner.x + x, y: corner.y + y };
    const inCells = { x: centre.x / cell.width, y: (centre.y - 0.3 * radius) / cell.height };
    surface.hotspots.push(
      hotspot(space, around(inCells, (4 * radius) / cell.width, (4 * radius) / cell.height)),
    );
    if (!scene.remarks.marks.has(space)) return [];
    return sprite('mark', around(centre, 1.5 * radius), (own) => [
      circle(centreOf(own), own.width / 2 - 1, {
        fill: HUES.red.ink,
        stroke: WHITE,
        lineWidth: 1.5,
      }),
      ...type.fit('!', own, { bold: true, colour: WHITE }),
    ]);
  });
  const picture = previewOf(scene);
  const shown = picture && pictureSprite(picture, inPixels(preview, cell));
  surface.illustration = {
    windows: [window, preview],
    sprites: [
      sprite(['board', version], { ...corner, ...board.size }, () => board.draw(type)),
      glowSprite(spots[scene.space]!, `${version} ${scene.space}`, corner),
      ...marks,
      ...(shown ? [{ ...shown, key: `${version} ${shown.key}` }] : []),
    ],
  };
  return surface;
}

/** Nothing if there is no room. */
export function paintedEditor(scene: EditorScene, size: Size): Surface | undefined {
  const { rules, pictures, space, remarks } = scene;
  const { board: room, preview } = planFor(size);
  const tiling = tilingFor(rules, room, space);
  if (!tiling) return undefined;
  const motion = { target: space, leap: space };
  const board = new Board(
    { faces: facesOf(rules, pictures), pieces: [], focus: { player: 0 }, motion, pictures },
    tiling,
  ).paint();
  for (const each of tiling.spaces) {
    const { x, y } = tiling.areaOf(each);
    board.hotspots.push(hotspot(each, tiling.areaOf(each)));
    if (remarks.marks.has(each)) board.write(x, y + 1, ' ! ', LIVERIES.red);
    if (each === space) board.write(x, y, `${UNICODE.pointer}${space} `, LIVERIES.blue);
  }
  const [surface, picture] = [withPanel(scene, size), previewOf(scene)];
  const corner = centred(room, tiling.size);
  surface.place({ x: corner.x, y: Math.floor(corner.y) }, board);
  if (picture) {
    surface.fill(preview, 'cream');
    stamp(surface, pictures(picture).large, preview);
  }
  return surface;
}

export function plainEditor(scene: EditorScene, theme: Theme, size: Size): PlainPicture {
  const { rules, space, remarks } = scene;
  const { board: room, panel } = planFor(size);
  const { paint, glyphs } = theme;
  const hotspots: Hotspot[] = [];
  const layout = fittedLayout(rules, room) ?? stretchLayout(rules, room, space);
  const board = layout && drawBoard(rules, { pieces: [] }, [], { layout, player: 0 }, theme);
  for (const each of board ? range(layout.last - layout.first + 1, layout.first) : []) {
    const [{ x, y }, { cell }] = [originOf(layout!, each), layout!];
    hotspots.push(hotspot(each, { x, y, ...cell }));
    if (each === space) board!.write(x, y, `[${space}]`.padEnd(cell.width), paint.inverse.bold);
    if (remarks.marks.has(each)) board!.write(x + cell.width - 1, y, '!', paint.red.bold);
  }
  const words = panelLines(scene, panel, glyphs).map(([span], y) => {
    if (!span) return '';
    const { text, target, paper, isBold } = span;
    if (target) hotspots.push({ x: panel.x, y, width: widthOf(text), height: 1, target });
    return paper ? paint.inverse(text) : isBold ? paint.bold(text) : text;
  });
  return { lines: sideBySide(board?.lines() ?? [], panel.x, words), hotspots };
}
