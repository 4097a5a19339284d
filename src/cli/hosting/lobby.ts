/** Where the host and the guests wait for play to begin: painted, or as lines that are appended. */
import { encode, renderUnicodeCompact } from 'uqr';
import { say } from '../../language/say.js';
import type { Changes } from '../../remote/changes.js';
import { lobbyScreen } from '../../screen/paint/lobby.js';
import { hearingSignals } from '../exits.js';
import { FullScreen } from '../play/full-screen.js';
import { Keyboard, type Key } from '../play/keyboard.js';
import { outputIsTerminal, writeLines, type Appearance } from '../terminal.js';

export interface Invitation {
  title: string;
  /** Only the host shows it. */
  link?: string;
  notes: readonly string[];
}

interface Lobby {
  /** Shows how things stand, and waits for a key or for news. */
  ask(lines: readonly string[], question: string): Promise<Key>;
}

const QR = { border: 2 };

export function invitationLines(
  { title, link, notes }: Invitation,
  { unicode, showsBoard }: Appearance,
): string[] {
  if (!link) return [title, ...notes];
  const inAscii = (): string[] =>
    encode(link, QR).data.map((row) =>
      row
        .map((isDark) => (isDark ? '  ' : '##'))
        .join('')
        .trimEnd(),
    );
  const code = unicode
    ? [renderUnicodeCompact(link, QR)]
    : showsBoard && outputIsTerminal()
      ? inAscii()
      : [];
  return [title, ...code, say.host.invite(), link, ...notes];
}

export async function withLobby<Result>(
  invitation: Invitation,
  appearance: Appearance,
  changes: Changes,
  use: (lobby: Lobby) => Promise<Result>,
): Promise<Result> {
  const { title, link, notes } = invitation;
  const keyboard = new Keyboard(false);
  const screen = appearance.depth && new FullScreen(appearance.depth);
  const stopListening = changes.listen(() => keyboard.tellOfNews());
  const code = link ? encode(link, QR).data : [];
  let shown: readonly string[] = [];
  const ask = (lines: readonly string[], question: string): Promise<Key> => {
    if (screen) {
      screen.draw((size) => lobbyScreen({ title, link, code, notes, lines, question }, size));
    } else {
      const news = [...lines, question].filter((line) => !shown.includes(line));
      shown = [...lines, question];
      void writeLines(news);
    }
    return keyboard.nextOrNews();
  };
  try {
    if (!screen) await writeLines(invitationLines(invitation, appearance));
    return await hearingSignals(() => use({ ask }));
  } finally {
    stopListening();
    screen?.close();
    keyboard.close();
  }
}
