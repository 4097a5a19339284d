/** Paints a scene for a terminal of any size that has room for it. */
import type { Point, Size } from '../../base/geometry.js';
import { coinsInFlight } from '../../present/motion.js';
import { COIN } from '../art/title.js';
import { isTooSmall, type Scene } from '../scene.js';
import { roomOverFooter, withFooter, type Arrangement } from './footer.js';
import { placardScreen } from './placard.js';
import { podiumScreen } from './podium.js';
import { roomBesidePanel, withSidePanel } from './side-panel.js';
import { between, stamp } from './sprites.js';
import { Surface } from './surface.js';

function paintPayments(surface: Surface, scene: Scene, arrangement: Arrangement): void {
  const { board, boardCorner, pot } = arrangement;
  const pointOf = (seat: number | undefined): Point => {
    const piece = seat === undefined ? undefined : board.pointOf?.(seat);
    return piece
      ? { x: boardCorner.x + piece.x, y: boardCorner.y + piece.y }
      : (pot ?? boardCorner);
  };
  for (const { from, to, part } of coinsInFlight(scene.motion)) {
    const { x, y } = between(pointOf(from), pointOf(to), part);
    stamp(surface, COIN, { x, y: y - 1 }, { halo: 'u' });
  }
}

export function paintedScreen(scene: Scene, size: Size): Surface | undefined {
  if (isTooSmall(size)) return undefined;
  if (scene.ending) return scene.outcome && podiumScreen(scene, scene.outcome, size);
  if (scene.prompt.placard) return placardScreen(scene, scene.prompt.placard, size);
  const [over, beside] = [roomOverFooter(size), roomBesidePanel(size)].map(
    (room) => scene.paintedBoard(room)?.merit ?? -1,
  );
  const arrangement = (beside! > over! && withSidePanel(scene, size)) || withFooter(scene, size);
  if (!arrangement) return undefined;
  const surface = new Surface(size);
  surface.place(arrangement.boardCorner, arrangement.board.paint());
  arrangement.paintRest(surface);
  paintPayments(surface, scene, arrangement);
  return surface;
}
