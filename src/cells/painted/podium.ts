/** The end of a game: a podium under confetti or, for a draw, everyone side by side. */
import type { Point, Size } from '../../base/geometry.js';
import { range } from '../../base/lists.js';
import { randomStream } from '../../engine/random.js';
import { say } from '../../language/say.js';
import type { Outcome, Scene } from '../scene.js';
import { clipped, wrap } from '../width.js';
import { paintedPrompt } from './captions.js';
import { largeText } from './large-letters.js';
import { LIVERIES, PENS, type Ink, type Pen } from './palette.js';
import { numeral, sizeOfArt, stamp, stampCentred } from './sprites.js';
import { inPen, Surface, type Area, type TextLine } from './surface.js';

export const CELEBRATION_SECONDS = 3;
const STAGE_ROWS = 10;
const STEP_WIDTH = 22;
const TEXT_WIDTH = 100;
/** From the left: whose step it is, by rank. */
export const STEP_ORDER = [1, 0, 2];
const STEP_INKS: readonly Ink[] = ['y', 'l', 't'];
const CONFETTI: readonly Ink[] = ['r', 'y', 'p', 'b', 'o', 'g', 'v'];

/** The flakes that are still in the air, each as parts of the sky's width and height. */
export function confettiOf(outcome: Outcome, flakes: number): (Point & { ink: Ink })[] {
  const { celebration: seconds, isDraw } = outcome;
  if (seconds === undefined || isDraw) return [];
  const random = randomStream('', 'confetti');
  return range(flakes).flatMap((flake) => {
    const [x, delay, sway] = [random(), random() * 0.5, random() * 6];
    // The last has landed when the celebration ends.
    const y = 2 * (seconds / CELEBRATION_SECONDS - delay);
    const ink = CONFETTI[flake % CONFETTI.length]!;
    return y < 1 ? { x: x + Math.sin(sway + 9 * y) / 80, y, ink } : [];
  });
}

/** The last turn is the first thing to go. All of it is printed on leaving. */
export function endingLines({ ending = [] }: Scene, { width, height }: Size): TextLine[] {
  const all = ending.map((entry) => wrap(entry, width));
  const wanted = (all.flat().length > height ? all.slice(1) : all).flat();
  const texts =
    wanted.length > height ? [...wanted.slice(0, height - 1), say.screen.theRest()] : wanted;
  return inPen(PENS.plain, texts);
}

export const headlineOf = ({ seats }: Scene, { isDraw, ranking }: Outcome): string =>
  isDraw ? say.screen.kindWord() : say.match.wins({ name: seats[ranking[0]!.seat]!.name });

/** A star for each win in the series, to count without reading. */
export const MOST_STARS = 5;

function starsOf({ wins }: Outcome, seat: number): string {
  const count = wins?.[seat] ?? 0;
  return count > MOST_STARS ? ` ★${count}` : ` ${'★'.repeat(count)}`.trimEnd();
}

function writeLabel(surface: Surface, area: Area, text: string, pen: Pen = PENS.label): void {
  surface.writeCentred(area, clipped(text, area.width - 2, '…'), pen);
}

function standOn(
  surface: Surface,
  scene: Scene,
  seat: number,
  step: Area,
  how: { scale: number; lift: number },
): void {
  const { picture, colour } = scene.seats[seat]!.pawn;
  const art = scene.pictures(picture).large;
  const { width, height } = sizeOfArt(art, how.scale);
  const corner = {
    x: step.x + Math.floor((step.width - width) / 2),
    y: step.y - height - how.lift,
  };
  stamp(surface, art, corner, { ...how, halo: LIVERIES[colour].paper });
}

function paintPodium(
  surface: Surface,
  scene: Scene,
  outcome: Outcome,
  stage: Area,
  scale: number,
): void {
  const { ranking, celebration = 0 } = outcome;
  const ranks = STEP_ORDER.filter((rank) => (ranking[rank]?.place ?? Infinity) <= STEP_INKS.length);
  const width = Math.min(STEP_WIDTH * scale, Math.floor(stage.width / 3));
  ranks.forEach((rank, index) => {
    const { seat, place } = ranking[rank]!;
    const height = (5 - place) * scale;
    const x = stage.x + Math.floor((stage.width - ranks.length * width) / 2) + index * width;
    const step = { x, y: stage.y + stage.height - height, width, height };
    if (rank === 0) {
      const trophy = scene.pictures('trophy').large;
      const size = sizeOfArt(trophy, scale);
      const lift = Math.floor(celebration * 4) % 2;
      standOn(surface, scene, seat, { ...step, width: width - size.width }, { scale, lift });
      stamp(surface, trophy, { x: x + width - size.width, y: step.y - size.height }, { scale });
    } else standOn(surface, scene, seat, step, { scale, lift: 0 });
    surface.fill(step, STEP_INKS[place - 1]!);
    const middle = step.y + Math.floor((height - 2) / 2);
    if (scale > 1) stampCentred(surface, numeral(place), { ...step, height: height - 1 });
    else writeLabel(surface, { ...step, y: middle }, String(place));
    const y = scale > 1 ? step.y + height - 1 : middle + 1;
    writeLabel(surface, { ...step, y }, scene.seats[seat]!.name + starsOf(outcome, seat));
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
  const heart = scene.pictures('red-heart').large;
  stampCentred(surface, heart, { ...stage, height: 4 * scale }, { scale });
  seats.forEach(({ seat }, index) => {
    const step = { x: left + index * width, y: stage.y + stage.height - 1, width, height: 1 };
    standOn(surface, scene, seat, step, { scale, lift: 0 });
    surface.fill(step, 'cream');
    writeLabel(surface, step, scene.seats[seat]!.name);
  });
}

export function podiumScreen(scene: Scene, outcome: Outcome, size: Size): Surface {
  const { isDraw, ranking } = outcome;
  const surface = new Surface(size);
  const scale = size.height >= 38 && size.width >= 120 ? 2 : 1;
  const width = Math.min(size.width - 2, TEXT_WIDTH);
  const winner = ranking[0]!.seat;
  const prompt = paintedPrompt({ ...scene, up: winner }, width);
  const above = STAGE_ROWS * scale + 2;
  const room = size.height - above - prompt.length;
  const lines = endingLines(scene, { width, height: room });
  const air = Number(room - lines.length >= 2);
  const top = Math.floor((room - lines.length - 2 * air) / 2);
  const x = Math.floor((size.width - width) / 2);
  const stage = { x: 0, y: top + 2, width: size.width, height: STAGE_ROWS * scale };

  surface.fill({ ...stage, y: 0, height: top + above }, 'c');
  for (const flake of confettiOf(outcome, size.width)) {
    surface.dot(Math.round(flake.x * size.width), flake.y * (top + above), flake.ink);
  }
  (isDraw ? paintDraw : paintPodium)(surface, scene, outcome, stage, scale);
  const headline = headlineOf(scene, outcome);
  const sky = { x: 2, y: 1, width: size.width - 4, height: top + air - 1 };
  largeText(headline, sky)?.paint(surface, sky, 'i');
  writeLabel(surface, { ...stage, y: top + air }, headline, { ...PENS.label, paper: 'c' });
  surface.print({ x, y: top + above + air }, [...lines, ...(air ? [[]] : []), ...prompt]);
  return surface;
}
