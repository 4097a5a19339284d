/** A guest at the keys: the lobby, and then each table that the host sends. */
import type { Known } from '../../catalog/games.js';
import { say } from '../../language/say.js';
import { awayNotice, roleWords, waitingWords } from '../../remote/status.js';
import type { Visit } from '../../remote/visit.js';
import { Commentary } from '../../play/commentary.js';
import { withConsole } from '../../terminal/play/console.js';
import { commandOf } from '../../terminal/play/keys.js';
import { withOdds, type PlayMode } from '../start-play.js';
import type { Appearance } from '../../terminal/appearance.js';
import { GuestPrompter } from './guest-prompter.js';
import { Invitation } from '../../terminal/hosting/invitation.js';
import { withLobby } from '../../terminal/hosting/lobby.js';

/** Says whether there is a game to show. */
function waitForTable(visit: Visit<Known>, appearance: Appearance): Promise<boolean> {
  return withLobby(new Invitation(say.guest.title()), appearance, visit.changes, async (lobby) => {
    while (!visit.next() && !visit.farewell) {
      const { names } = visit.company;
      const lines = [
        roleWords(visit),
        ...(names.length > 0 ? [say.match.playing({ players: names })] : []),
        ...[awayNotice(visit.company.away) ?? []].flat(),
      ];
      if (commandOf(await lobby.ask(lines, waitingWords(visit))) === 'leave') break;
    }
    return visit.mirror.table !== undefined;
  });
}

export async function visitAttended(visit: Visit<Known>, mode: PlayMode): Promise<void> {
  if (!(await waitForTable(visit, mode.appearance))) return;
  await withConsole(mode.appearance, async (terminal) => {
    for (let notice: string | undefined = roleWords(visit); ;) {
      const commentary = await Commentary.of(await withOdds(visit.mirror.table!, mode));
      const parting = await new GuestPrompter(visit, terminal, commentary, notice).play();
      if (parting === 'leave') return;
      notice = visit.mirror.wasUndone ? say.guest.undone() : undefined;
    }
  });
}
