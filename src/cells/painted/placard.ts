/** A card that fills the screen: its words in large letters if they fit, and always in small. */
import type { Size } from '../../base/geometry.js';
import { say } from '../../language/say.js';
import { labelOf, type Placard, type ShownChoice } from '../../present/placard.js';
import { targetOf } from '../hotspots.js';
import type { Scene } from '../scene.js';
import { clipped, padded, wrapWithin } from '../width.js';
import { paintedPrompt } from './captions.js';
import { largeText } from './large-letters.js';
import { HUE_TILES, LIVERIES, PENS, type Ink } from './palette.js';
import { Surface, type Area } from './surface.js';

const MARGIN = 2;
const [ANSWER_SHARE, CHOICES_SHARE] = [0.4, 0.54];
const LETTER_WIDTH = 8;

function paintWords(
  surface: Surface,
  area: Area,
  text: string,
  paper: Ink,
  mayBeLarge = true,
): void {
  surface.fill(area, paper);
  const width = area.width - 2 * MARGIN;
  const lines = wrapWithin(text, { width, height: area.height }, `… ${say.screen.theRest()}`);
  const above = { ...area, height: area.height - lines.length };
  const large = mayBeLarge ? largeText(text, { width, height: above.height - 0.5 }) : undefined;
  large?.paint(surface, { ...above, y: above.y + 0.5, height: above.height - 0.5 }, 'k');
  const top = area.y + (large ? above.height : above.height >> 1);
  const pen = { ink: 'k', paper, isBold: !large } as const;
  lines.forEach((line, row) => surface.writeCentred({ ...area, y: top + row }, line, pen));
}

/** Two across, each after its letter. They are all in large letters, or none is. */
function paintChoices(surface: Surface, area: Area, choices: readonly ShownChoice[]): void {
  const across = choices.length === 3 && choices.every(({ text }) => text.length < 6) ? 3 : 2;
  const height = Math.floor(area.height / Math.ceil(choices.length / across));
  const width = Math.floor((area.width + 1) / across);
  const words = { width: width - LETTER_WIDTH - 1, height: height - Number(height > 5) };
  const room = { width: words.width - 2 * MARGIN, height: words.height - 1.5 };
  const areLarge = choices.every(({ text }) => largeText(text, room));
  choices.forEach((choice, at) => {
    const corner = {
      x: area.x + (at % across) * width,
      y: area.y + Math.floor(at / across) * height,
    };
    const chip = { ...corner, width: LETTER_WIDTH, height: words.height };
    const paper = choice.hue ? HUE_TILES[choice.hue] : 'l';
    surface.fill(chip, 'w');
    const above = { ...chip, height: chip.height - 1 };
    largeText(choice.letter, above)?.paint(surface, above, 'k');
    surface.writeCentred({ ...chip, y: chip.y + above.height }, labelOf(choice, '✓'), PENS.label);
    const beside = { ...words, x: corner.x + LETTER_WIDTH, y: corner.y };
    paintWords(surface, beside, choice.text, paper, areLarge);
    surface.hotspots.push({ ...corner, width: width - 1, height, target: targetOf(choice) });
  });
}

export function placardScreen(scene: Scene, placard: Placard, size: Size): Surface {
  const { heading, text, answer, choices } = placard;
  const surface = new Surface(size);
  const width = size.width - 2;
  const prompt = paintedPrompt(scene, width);
  const { name, pawn } = scene.seats[scene.up]!;
  const title = placard.isForAll ? heading : `${name} · ${heading}`;
  const rows = size.height - 1 - prompt.length;
  const answerRows = Math.round(rows * (choices ? CHOICES_SHARE : answer ? ANSWER_SHARE : 0));
  const question = { x: 1, y: 1, width, height: rows - answerRows };
  const below = { ...question, y: 1 + question.height, height: answerRows };

  surface.write(1, 0, padded(clipped(` ${title}`, width, '…'), width), LIVERIES[pawn.colour]);
  paintWords(surface, question, text, 'cream');
  if (choices) paintChoices(surface, { ...below, y: below.y + 1, height: answerRows - 1 }, choices);
  if (answer) paintWords(surface, below, answer, 'meadow');
  surface.print({ x: 1, y: 1 + rows }, prompt);
  return surface;
}
