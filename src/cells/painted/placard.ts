/** A card that fills the screen: its words in large letters if they fit, and always in small. */
import type { Size } from '../../base/geometry.js';
import { say } from '../../language/say.js';
import type { Placard } from '../../present/timeline.js';
import type { Scene } from '../scene.js';
import { clipped, padded, widthOf, wrapWithin } from '../width.js';
import { paintedPrompt } from './captions.js';
import { largeText } from './large-letters.js';
import { LIVERIES, type Ink } from './palette.js';
import { Surface, type Area } from './surface.js';

const MARGIN = 2;
const ANSWER_SHARE = 0.4;

function paintWords(surface: Surface, area: Area, text: string, paper: Ink): void {
  surface.fill(area, paper);
  const width = area.width - 2 * MARGIN;
  const lines = wrapWithin(text, { width, height: area.height }, `… ${say.screen.theRest()}`);
  const above = { ...area, height: area.height - lines.length };
  const large = largeText(text, { width, height: above.height - 0.5 });
  large?.paint(surface, { ...above, y: above.y + 0.5, height: above.height - 0.5 }, 'k');
  const top = area.y + (large ? above.height : above.height >> 1);
  lines.forEach((line, row) => {
    const x = area.x + ((area.width - widthOf(line)) >> 1);
    surface.write(x, top + row, line, { ink: 'k', paper, isBold: !large });
  });
}

export function placardScreen(scene: Scene, placard: Placard, size: Size): Surface {
  const { heading, text, answer } = placard;
  const surface = new Surface(size);
  const width = size.width - 2;
  const prompt = paintedPrompt(scene, width);
  const { name, pawn } = scene.seats[scene.up]!;
  const livery = LIVERIES[pawn.colour];
  const rows = size.height - 1 - prompt.length;
  const answerRows = answer ? Math.round(rows * ANSWER_SHARE) : 0;

  surface.write(1, 0, padded(clipped(` ${name} · ${heading}`, width, '…'), width), livery);
  paintWords(surface, { x: 1, y: 1, width, height: rows - answerRows }, text, 'cream');
  if (answer) {
    paintWords(
      surface,
      { x: 1, y: 1 + rows - answerRows, width, height: answerRows },
      answer,
      'meadow',
    );
  }
  surface.print({ x: 1, y: 1 + rows }, prompt);
  return surface;
}
