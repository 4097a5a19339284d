/** The painted track, with the pieces on it and in the air above it. */
import { LIVERIES } from '../../../cells/painted/palette.js';
import type { PaintedPiece } from '../../../cells/painted/pieces.js';
import { Surface } from '../../../cells/painted/surface.js';
import type { Motion } from '../../../present/motion.js';
import type { PictureStore } from '../../../present/pictures.js';
import type { Focus } from '../../looks.js';
import type { SnakeOrLadder } from '../snakes-and-ladders.js';
import type { Goose } from '../state.js';
import { paintCrowd } from './crowd.js';
import { paintFlight } from './flight.js';
import { paintLadder, paintSnake } from './snakes-and-ladders.js';
import { paintFace, paintFootprint, paintWay, type TileFace } from './tile.js';
import type { Tiling } from './tiling.js';

export interface BoardView {
  faces: readonly TileFace[];
  pieces: readonly (PaintedPiece & { position: number })[];
  focus: Focus<Goose>;
  motion: Motion;
  pictures: PictureStore;
}

export class Board {
  private readonly surface: Surface;
  private readonly rows: number;
  private readonly links: readonly SnakeOrLadder[];

  constructor(
    private readonly view: BoardView,
    private readonly tiling: Tiling,
  ) {
    this.surface = new Surface(tiling.size);
    this.rows = tiling.tile.height;
    // On small tiles they would be a tangle, so only the last one taken and the next ahead are drawn.
    const { isAsked, player } = view.focus;
    const next = isAsked && tiling.links.find(({ at }) => at > view.pieces[player]!.position);
    this.links = tiling.links.filter(
      (link) => tiling.drawsAllLinks || link === next || link.at === view.motion.leap,
    );
  }

  paint(): Surface {
    const { surface, tiling } = this;
    const { pieces, motion, pictures } = this.view;
    for (const space of tiling.spaces) this.paintGround(space);
    this.links.forEach(({ at, to, isLadder }, index) => {
      const [from, end] = [tiling.areaOf(at), tiling.areaOf(to)];
      if (isLadder) paintLadder(surface, from, end);
      else paintSnake(surface, from, end, index);
    });
    for (const space of tiling.spaces) this.paintContents(space);
    const { flight, isPassing } = motion;
    if (flight) {
      // A cell is too coarse for more than one picture of a hop.
      const part = isPassing && flight.part !== 1 ? 0.5 : flight.part;
      paintFlight(surface, tiling, pieces[flight.seat]!, { ...flight, part }, pictures);
    }
    return surface;
  }

  private faceOf(space: number): TileFace {
    const { faces, pieces, focus, motion } = this.view;
    const face = faces[space]!;
    const lit = motion.target ?? (focus.isAsked ? pieces[focus.player]!.position : undefined);
    const linked = this.links.some(({ at }) => at === space) && {
      picture: undefined,
      name: '',
    };
    return { ...face, ...linked, ground: space === lit ? 'glow' : face.ground };
  }

  /** Whoever is up comes first, and so is never the one that a crowd hides. */
  private crowdOn(space: number): PaintedPiece[] {
    const { pieces, focus, motion } = this.view;
    const here = pieces.filter(
      ({ position }, seat) => position === space && seat !== motion.flight?.seat,
    );
    const up = here.indexOf(pieces[focus.player]!);
    return up > 0 && here.length > 2 ? [...here.slice(up), ...here.slice(0, up)] : here;
  }

  /** Whether the middle of a tile is free for an arrow or a footprint. */
  private isBare(space: number): boolean {
    const { picture, name } = this.view.faces[space]!;
    return !picture && (!name || this.rows > 3) && this.crowdOn(space).length === 0;
  }

  private paintGround(space: number): void {
    const { surface, tiling } = this;
    const corner = tiling.wallCornerOf(space);
    surface.fill(tiling.floorOf(space), this.faceOf(space).ground);
    if (corner) surface.dot(corner.x, corner.y, 'felt');
    // Among snakes and ladders, arrows stand only where the track turns.
    const turns = tiling.wayOn(space).y !== 0 || tiling.wayOn(space - 1).y !== 0;
    const isTrodden = this.view.motion.trail?.includes(space);
    if (this.isBare(space) && !isTrodden && (turns || !tiling.drawsAllLinks)) {
      paintWay(surface, tiling.floorOf(space), this.rows, tiling.wayOn(space));
    }
  }

  private paintContents(space: number): void {
    const { surface, tiling } = this;
    const { pieces, motion } = this.view;
    const [face, floor, crowd] = [this.faceOf(space), tiling.floorOf(space), this.crowdOn(space)];
    const head = paintFace(surface, face, floor, { tile: tiling.tile, isTaken: crowd.length > 0 });
    if (crowd.length > 0) {
      const hasPicture = this.rows > 3 && face.picture !== undefined;
      const isBusy = hasPicture || this.links.length > 0;
      const area = tiling.areaOf(space);
      paintCrowd(surface, { area, floor, head, ground: face.ground, hasPicture, isBusy }, crowd);
    } else if (this.isBare(space) && motion.trail?.includes(space)) {
      paintFootprint(surface, floor, this.rows, LIVERIES[pieces[motion.mover!]!.colour].paper);
    }
  }
}
