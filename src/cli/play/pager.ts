import type { Size } from '../../base/geometry.js';
import { clamp } from '../../base/lists.js';
import type { Section } from '../../base/section.js';
import { say } from '../../language/say.js';
import { sectionLines } from '../../screen/sections.js';
import type { Theme } from '../../screen/theme.js';
import { clipped } from '../../screen/width.js';
import { screenSize, textWidth } from '../terminal.js';
import type { FullScreen } from './full-screen.js';
import { END_OF_INPUT, type Keyboard } from './keyboard.js';

/** Shows text a screen at a time, until its end or any key that does not scroll. */
export async function page(
  sections: readonly Section[],
  screen: FullScreen,
  keyboard: Keyboard,
  theme: Theme,
): Promise<void> {
  let top = 0;
  let rows = 0;
  let hasMore = false;
  for (;;) {
    const picture = ({ width, height }: Size): string[] => {
      const lines = sectionLines(sections, textWidth(), theme);
      rows = Math.max(1, height - 2);
      top = clamp(top, 0, Math.max(0, lines.length - rows));
      hasMore = top + rows < lines.length;
      const keys = say.prompt.page({ hasMore });
      return [
        ...lines.slice(top, top + rows),
        '',
        theme.paint.inverse(clipped(keys, width - 1, '')),
      ];
    };
    picture(screenSize());
    screen.draw(picture);
    await keyboard.pressed();
    if (keyboard.peek() === END_OF_INPUT) return;
    const forward = hasMore ? rows : undefined;
    const scrolls = new Map([
      ['up', -1],
      ['down', 1],
      ['pageup', -rows],
      ['pagedown', rows],
      ['enter', forward],
      [' ', forward],
    ]);
    const scroll = scrolls.get(await keyboard.next());
    if (scroll === undefined) return;
    top += scroll;
  }
}
