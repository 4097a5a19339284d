import { printable } from '../../base/text.js';
import { GAMES } from '../../catalog/games.js';
import { checkedNames } from '../../engine/players.js';
import { GameError } from '../../language/errors.js';
import { say } from '../../language/say.js';
import { dialTo } from '../../node/network/dial.js';
import { tokenFileFor } from '../../node/network/token-file.js';
import { Visit } from '../../remote/visit.js';
import { EXIT } from '../../terminal/exits.js';
import { visitAttended } from '../hosting/guest-attended.js';
import { visitUnattended } from '../hosting/guest-unattended.js';
import { webAddress } from '../options.js';
import { playModeOf, type PlayOptions } from '../start-play.js';
import { warn } from '../../terminal/appearance.js';

interface Options extends Omit<PlayOptions, 'maxTurns'> {
  name?: string;
  watch?: boolean;
}

function linkIn(typed: string): URL {
  // As it may be pasted from a message, or typed from a screen.
  const bare = typed.trim().replace(/^[<"']|[>"'./]+$/g, '');
  const link = webAddress(bare.includes('://') ? bare : `http://${bare}`);
  if (!link || link.pathname === '/') throw new GameError('not-a-link', { typed });
  return link;
}

function failureOf({ host }: URL, fault: number | string): Error {
  if (typeof fault === 'string' || [502, 504].includes(fault)) {
    return new Error(say.guest.unreachable({ host, code: String(fault) }));
  }
  return new GameError('link-refused', { isFull: fault === 503 });
}

export default async function join(typed: string, options: Options): Promise<void> {
  const { name, watch: watches } = options;
  if (name !== undefined) checkedNames([printable(name)]);
  const [link, mode] = [linkIn(typed), playModeOf({ ...options, maxTurns: Infinity })];
  const tokens = watches ? undefined : await tokenFileFor(link, name);
  let fault: number | string = 'ETIMEDOUT';
  const visit = new Visit(
    GAMES,
    dialTo(link, (latest) => (fault = latest)),
    { name, token: tokens?.token, watches },
  );
  let kept = tokens?.token;
  visit.changes.listen(() => {
    const token = visit.welcome?.token;
    if (token && token !== kept) tokens?.keep((kept = token));
  });
  try {
    while (!visit.welcome && !visit.farewell && !visit.isLost) await visit.changes.next();
    if (visit.welcome) await (mode.hasPrompts ? visitAttended : visitUnattended)(visit, mode);
    else if (!visit.farewell) throw failureOf(link, fault);
  } finally {
    visit.leave();
  }
  const { farewell, mirror } = visit;
  if (
    !farewell ||
    (farewell === 'left' && (mirror.table?.match.status ?? 'unfinished') !== 'unfinished')
  ) {
    return;
  }
  warn(say.guest.farewell({ reason: farewell }));
  if (farewell === 'older' || farewell === 'newer') process.exitCode = EXIT.wrongCall;
  if (farewell === 'garbled' || farewell === 'limit') process.exitCode = EXIT.failure;
}
