/** Where the host and the guests wait for play to begin: painted, or as lines that are appended. */
import type { Changes } from '../../base/changes.js';
import { hearingSignals } from '../exits.js';
import { FullScreen } from '../play/full-screen.js';
import { Keyboard, type Key } from '../play/keyboard.js';
import { writeLines, type Appearance } from '../appearance.js';
import type { Invitation } from './invitation.js';

interface Lobby {
  /** Shows how things stand, and waits for a key or for news. */
  ask(lines: readonly string[], question: string): Promise<Key>;
}

export async function withLobby<Result>(
  invitation: Invitation,
  appearance: Appearance,
  changes: Changes,
  use: (lobby: Lobby) => Promise<Result>,
): Promise<Result> {
  const keyboard = new Keyboard(false);
  const screen = appearance.depth && new FullScreen(appearance.depth);
  const stopListening = changes.listen(() => keyboard.tellOfNews());
  let shown: readonly string[] = [];
  let shownLink: string | undefined | null = null;
  const ask = (lines: readonly string[], question: string): Promise<Key> => {
    if (screen) screen.draw((size) => invitation.painted(lines, question, size));
    else {
      const { title, link, notes, tabHint } = invitation;
      if (link !== shownLink) void writeLines([title, ...invitation.plain(appearance)]);
      const all = [...notes, ...tabHint, ...lines, question];
      void writeLines(all.filter((line) => !shown.includes(line)));
      [shown, shownLink] = [all, link];
    }
    return keyboard.nextOrNews();
  };
  try {
    return await hearingSignals(() => use({ ask }));
  } finally {
    stopListening();
    screen?.close();
    keyboard.close();
  }
}
