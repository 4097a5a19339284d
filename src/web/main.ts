/** The guests' page. It is a visit like that of `goose join`, with another front end. */
import { GAMES, type Known } from '../catalog/games.js';
import { secretSchema } from '../catalog/save.js';
import { languageIn, say, speak, type Catalogue } from '../language/say.js';
import type { Dial } from '../remote/connection.js';
import { Visit } from '../remote/visit.js';
import { askName, waitInLobby } from './door.js';
import { recall, remember } from './memory.js';
import { TableView } from './table-view.js';

/** For a game that is resumed, which keeps its link. */
const RETURN_MILLISECONDS = 5000;

async function speakBrowsersLanguage(): Promise<void> {
  const code = navigator.languages.map(languageIn).find(Boolean) ?? 'en';
  if (code !== 'en') speak(code, (await import(`../language/compiled/${code}.ts`)) as Catalogue);
  document.documentElement.lang = code;
  document.title = say.screen.tagline();
}

const dial: Dial = (listener) => {
  const socket = new WebSocket(location.origin.replace(/^http/, 'ws') + location.pathname);
  socket.addEventListener('open', () => listener.onOpen());
  socket.addEventListener('message', ({ data }) => listener.onText(String(data)));
  socket.addEventListener('close', () => listener.onClose());
  return {
    send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
    close: () => socket.close(),
  };
};

function keepSeat(visit: Visit<Known>): void {
  let returning: number | undefined;
  visit.changes.listen(() => {
    const { farewell, welcome } = visit;
    if (welcome?.token) {
      remember(location.pathname, farewell === 'removed' ? undefined : welcome.token);
    }
    clearTimeout(returning);
    if (farewell === 'left' && !visit.isLost) {
      returning = setTimeout(() => visit.connection.open(), RETURN_MILLISECONDS);
    }
  });
  // Waking up, a phone need not wait to find that its line is dead.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && !visit.farewell && matchMedia('(pointer: coarse)').matches) {
      visit.connection.open();
    }
  });
}

await speakBrowsersLanguage();
const token = secretSchema().safeParse(recall(location.pathname)).data;
const visit = new Visit(GAMES, dial, token ? { token, name: recall('name') } : await askName());
keepSeat(visit);
await waitInLobby(visit);
for (;;) await (await TableView.of(visit)).play();
