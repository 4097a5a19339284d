/** The end of a game: a podium under confetti or, for a draw, everyone side by side. */
import type { Size } from '../../base/geometry.js';
import { range } from '../../base/lists.js';
import { randomStream } from '../../engine/random.js';
import { say } from '../../language/say.js';
import { HEART } from '../art/title.js';
import type { Outcome, Scene } from '../scene.js';
import { clipped, widthOf, wrap } from '../width.js';
import { paintedPrompt } from './captions.js';
import { largeText } from './large-letters.js';
import type { Ink, Pen } from './palette.js';
import { paintFigure } from './pieces.js';
import { LARGE_PICTURES, numeral, sizeOfArt, stamp, stampCentred } from './sprites.js';
import { Surface, type Area, type TextLine } from './surface.js';

export const CELEBRATION_SECONDS = 3;
const STAGE_ROWS = 10;
const STEP_WIDTH = 22;
const TEXT_WIDTH = 100;
/** From the left: whose step it is, by rank. */
const STEP_ORDER = [1, 0, 2];
const STEP_INKS: readonly Ink[] = ['y', 'l', 't'];
const CONFETTI: readonly Ink[] = ['r', 'y', 'p', 'b', 'o', 'g', 'v'];

function paintConfetti(surface: Surface, seconds: number, floor: number): void {
  const { width } = surface.size;
  const random = randomStream('', 'confetti');
  for (const flake of range(width)) {
    const [x, delay, sway] = [random() * width, random() * 0.5, random() * 6];
    // The last has landed when the celebration ends.
    const fallen = 2 * (seconds / CELEBRATION_SECONDS - delay);
    if (fallen >= 1) continue;
    const ink = CONFETTI[flake % CONFETTI.length]!;
    surface.dot(Math.round(x + Math.sin(sway + 9 * fallen)), fallen * floor, ink);
  }
}

function writeCentred(surface: Surface, { x, y, width }: Area, text: string, pen: Pen): void {
  const shown = clipped(text, width - 2, '…');
  surface.write(x + Math.floor((width - widthOf(shown)) / 2), y, shown, pen);
}

function standOn(
  surface: Surface,
  scene: Scene,
  seat: number,
  step: Area,
  how: { scale: number; lift: number },
): void {
  const { width, height } = sizeOfArt(scene.figure, how.scale);
  const corner = {
    x: step.x + Math.floor((step.width - width) / 2),
    y: step.y - height - how.lift,
  };
  paintFigure(surface, scene.figure, corner, scene.seats[seat]!.pawn, how);
}

function paintPodium(
  surface: Surface,
  scene: Scene,
  outcome: Outcome,
  stage: Area,
  scale: number,
): void {
  const { ranking, celebration = 0 } = outcome;
  const ranks = STEP_ORDER.filter((rank) => rank < ranking.length);
  const width = Math.min(STEP_WIDTH * scale, Math.floor(stage.width / 3));
  ranks.forEach((rank, index) => {
    const { seat, place } = ranking[rank]!;
    const height = (5 - place) * scale;
    const x = stage.x + Math.floor((stage.width - ranks.length * width) / 2) + index * width;
    const step = { x, y: stage.y + stage.height - height, width, height };
    const lift = rank === 0 ? Math.floor(celebration * 4) % 2 : 0;
    const trophy = rank === 0 ? sizeOfArt(LARGE_PICTURES.trophy, scale) : { width: 0, height: 0 };
    standOn(surface, scene, seat, { ...step, width: width - trophy.width }, { scale, lift });
    if (rank === 0) {
      const corner = { x: x + width - trophy.width, y: step.y - trophy.height };
      stamp(surface, LARGE_PICTURES.trophy, corner, { scale });
    }
    surface.fill(step, STEP_INKS[place - 1]!);
    const pen = { ink: 'k', isBold: true } as const;
    const middle = step.y + Math.floor((height - 2) / 2);
    if (scale > 1) stampCentred(surface, numeral(place), { ...step, height: height - 1 });
    else writeCentred(surface, { ...step, y: middle }, String(place), pen);
    const y = scale > 1 ? step.y + height - 1 : middle + 1;
    writeCentred(surface, { ...step, y }, scene.seats[seat]!.name, pen);
  });
}

function paintDraw(
  surface: Surface,
  scene: Scene,
  { ranking }: Outcome,
  stage: Area,
  scale: number,
): void {
  const width = 13 * scale;
  const seats = ranking
    .filter(({ place }) => place === 1)
    .slice(0, Math.floor(stage.width / width));
  const left = stage.x + Math.floor((stage.width - seats.length * width) / 2);
  stampCentred(surface, HEART, { ...stage, height: 4 * scale }, { scale });
  seats.forEach(({ seat }, index) => {
    const step = { x: left + index * width, y: stage.y + stage.height - 1, width, height: 1 };
    standOn(surface, scene, seat, step, { scale, lift: 0 });
    surface.fill(step, 'cream');
    writeCentred(surface, step, scene.seats[seat]!.name, { ink: 'k', isBold: true });
  });
}

export function podiumScreen(scene: Scene, outcome: Outcome, size: Size): Surface {
  const { isDraw, ranking, celebration } = outcome;
  const surface = new Surface(size);
  const scale = size.height >= 38 && size.width >= 120 ? 2 : 1;
  const width = Math.min(size.width - 2, TEXT_WIDTH);
  const winner = ranking[0]!.seat;
  const prompt = paintedPrompt({ ...scene, up: winner }, width);
  const above = STAGE_ROWS * scale + 2;
  const all = scene.ending!.map((entry) => wrap(entry, width));
  // The last turn is the first thing to go. All of it is printed on leaving.
  const room = size.height - above - prompt.length;
  const wanted = (all.flat().length > room ? all.slice(1) : all).flat();
  const texts =
    wanted.length > room ? [...wanted.slice(0, room - 1), say.screen.theRest()] : wanted;
  const air = Number(room - texts.length >= 2);
  const top = Math.floor((room - texts.length - 2 * air) / 2);
  const x = Math.floor((size.width - width) / 2);
  const stage = { x: 0, y: top + 2, width: size.width, height: STAGE_ROWS * scale };

  surface.fill({ ...stage, y: 0, height: top + above }, 'c');
  if (celebration !== undefined && !isDraw) paintConfetti(surface, celebration, top + above);
  (isDraw ? paintDraw : paintPodium)(surface, scene, outcome, stage, scale);
  const headline = isDraw
    ? say.screen.kindWord()
    : say.match.wins({ name: scene.seats[winner]!.name });
  const sky = { x: 2, y: 1, width: size.width - 4, height: top + air - 1 };
  largeText(headline, sky)?.paint(surface, sky, 'i');
  writeCentred(surface, { ...stage, y: top + air }, headline, {
    ink: 'k',
    paper: 'c',
    isBold: true,
  });
  const lines = texts.map((text): TextLine => [{ text, ink: 'chalk' }]);
  surface.print({ x, y: top + above + air }, [...lines, ...(air ? [[]] : []), ...prompt]);
  return surface;
}
