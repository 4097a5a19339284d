/** What playing and replaying at a terminal have in common. */
import { explainWithTitle } from '../../games/explain.js';
import { paragraphs, type Section } from '../../games/section.js';
import type { Story } from '../../games/story.js';
import { hearingSignals } from '../exits.js';
import { mayRedraw, themeFor, type DisplayOptions } from '../terminal.js';
import type { Display } from './display.js';
import { Keyboard } from './keyboard.js';
import { ScreenDisplay } from './screen-display.js';
import { SentenceDisplay } from './sentence-display.js';

export interface Console {
  keyboard: Keyboard;
  display: Display;
}

/** Takes over the terminal, and gives it back as it was whatever happens. */
export async function withConsole(
  options: DisplayOptions,
  use: (terminal: Console) => Promise<void>,
): Promise<void> {
  const keyboard = new Keyboard(!mayRedraw(options));
  const display = mayRedraw(options)
    ? new ScreenDisplay(keyboard, themeFor(options))
    : new SentenceDisplay();
  try {
    await hearingSignals(() => use({ keyboard, display }));
  } finally {
    display.close();
    keyboard.close();
  }
}

export const helpPage = ({ sitting, view }: Story, keys: Section): Section[] => [
  keys,
  ...explainWithTitle(sitting.setup, sitting.rules),
  paragraphs('On the screen', [view.legend]),
];
