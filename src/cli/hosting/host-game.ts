/** A hosted game from its invitation to its farewell. */
import type { Known } from '../../catalog/games.js';
import type { Hosting, Setup } from '../../catalog/setup.js';
import { titleOf, type Variant } from '../../catalog/variant.js';
import type { Match } from '../../engine/match.js';
import { say } from '../../language/say.js';
import { isLoopback } from '../../node/network/address.js';
import { serve } from '../../node/network/server.js';
import { Site } from '../../node/network/site.js';
import type { SaveFile } from '../../node/saves/save-file.js';
import type { GuestList } from '../../remote/guest-list.js';
import { newSecret } from '../../remote/protocol.js';
import { Room } from '../../remote/room.js';
import { awayNotice } from '../../remote/status.js';
import type { Table } from '../../play/table.js';
import { webAddress } from '../options.js';
import { playAttended, type Company } from '../../terminal/play/attended.js';
import { reporterFor, tableFor, type PlayMode } from '../start-play.js';
import { warn } from '../../terminal/appearance.js';
import type { Output } from '../../terminal/piped/output.js';
import { runUnattended } from '../../terminal/piped/run.js';
import { gatherGuests } from '../../terminal/hosting/host-lobby.js';
import { HostPrompter } from './host-prompter.js';
import { Invitation } from '../../terminal/hosting/invitation.js';

export interface ServerOptions {
  guests?: number;
  port?: number;
  listen?: string;
  publicUrl?: URL;
}

interface HostedGame {
  variant: Variant<Known>;
  seed: string;
  list: GuestList;
  /** Play begins by itself once so many guests have come. */
  wanted?: number;
  /** For those who have come. Throws if they cannot play. */
  setupOf: () => Setup<Known>;
  match?: Match<Known>;
  earlier?: Hosting;
}

const USUAL_PORT = 6363;
/** 128 bits take at least this many letters, digits and signs. */
const SHORTEST_SAFE_SEED = 22;

/** The tokens are read at each save, since a seat may change hands. */
const hostingOf = (
  venue: Omit<Hosting, 'guests'>,
  list: GuestList,
  { players }: Setup<Known>,
): Hosting => ({
  ...venue,
  get guests() {
    return list.guests.map(({ name, token }) => ({
      seat: players.findIndex((player) => player.name === name),
      token,
    }));
  },
});

function companyOf(room: Room<Known>, invitation: Invitation): Company {
  return {
    prompterFor: (...parts) => new HostPrompter(room, invitation, ...parts),
    async rematch(earlier) {
      const { hosting, players } = earlier.setup;
      // The last seed has been told, so this one must not follow from it.
      const table = await earlier.rematch({
        seed: newSecret(),
        hosting,
        players: players.map((player) => ({
          ...player,
          bot: !room.list.names.includes(player.name),
        })),
      });
      room.seat(table);
      return table;
    },
  };
}

async function playUnattended(
  table: Table<Known>,
  room: Room<Known>,
  mode: PlayMode,
  file?: SaveFile,
): Promise<void> {
  const reporter = await reporterFor(table, mode.appearance);
  const fromGuest = async (output: Output): Promise<void> => {
    // Saving again keeps any token that has changed meanwhile.
    for (let isTaken = false; !isTaken; isTaken ||= room.takeInput()) {
      const changed = room.changes.next();
      await output.flush();
      if (!(isTaken = room.takeInput())) await changed;
    }
  };
  let told: string | undefined;
  room.changes.listen(() => {
    const notice = awayNotice(room.list.away);
    if (notice !== told && table.match.status === 'unfinished') warn(notice ?? say.guest.allBack());
    told = notice;
  });
  return runUnattended(table, reporter, mode.maxTurns, file, {
    waitForGuest: (output) =>
      room.awaited || room.seating.takingOver.size > 0 ? fromGuest(output) : undefined,
    onSaved: () => room.publish(),
  });
}

export async function hostGame(
  hosted: HostedGame,
  file: SaveFile | undefined,
  mode: PlayMode,
  options: ServerOptions,
): Promise<void> {
  const { variant, seed, list, wanted, setupOf, match, earlier } = hosted;
  const { listen = earlier?.address, publicUrl = webAddress(earlier?.publicUrl ?? '') } = options;
  const [room, secret] = [new Room<Known>(list, mode.hasPrompts), earlier?.secret ?? newSecret()];
  const ports = options.port === undefined ? [earlier?.port ?? USUAL_PORT, 0] : [options.port];
  const served = await serve(room, new Site(variant, secret), {
    secret,
    address: listen ?? '0.0.0.0',
    ports,
    publicUrl,
  });
  try {
    const notes = [
      say.host.listening({
        address: served.address,
        port: served.port,
        isPrivate: isLoopback(served.address),
      }),
      ...(seed.length < SHORTEST_SAFE_SEED ? [say.host.shortSeed()] : []),
    ];
    const invitation = new Invitation(titleOf(variant), served.links, notes);
    if (!(await gatherGuests(room, invitation, { wanted, setupOf }, mode))) return;
    list.isClosed = true;
    const setup = setupOf();
    const table = await tableFor(
      mode,
      {
        ...setup,
        hosting: hostingOf(
          { secret, port: served.port, address: listen, publicUrl: publicUrl?.href },
          list,
          setup,
        ),
      },
      match,
    );
    room.seat(table);
    await (mode.hasPrompts
      ? playAttended(table, mode, file, companyOf(room, invitation))
      : playUnattended(table, room, mode, file));
  } finally {
    await served.close();
  }
}
