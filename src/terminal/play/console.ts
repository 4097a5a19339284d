/** What playing and replaying at a terminal have in common. */
import { themeOf, type Theme } from '../../cells/theme.js';
import { hearingSignals } from '../exits.js';
import type { Appearance } from '../appearance.js';
import type { Display } from './display.js';
import { Keyboard } from './keyboard.js';
import { ScreenDisplay } from './screen-display.js';
import { SentenceDisplay } from './sentence-display.js';

export interface Console {
  keyboard: Keyboard;
  display: Display;
  theme: Theme;
  isAnimated: boolean;
  isGuest?: true;
}

/** Takes over the terminal, and gives it back as it was whatever happens. */
export async function withConsole(
  appearance: Appearance,
  use: (terminal: Console) => Promise<void>,
): Promise<void> {
  const theme = themeOf(appearance);
  const keyboard = new Keyboard(!appearance.mayRedraw);
  const display = appearance.mayRedraw
    ? new ScreenDisplay(keyboard, appearance)
    : new SentenceDisplay();
  try {
    await hearingSignals(() => use({ keyboard, display, theme, isAnimated: appearance.mayRedraw }));
  } finally {
    display.close();
    keyboard.close();
  }
}
