import { range } from '../../base/lists.js';
import type { Known } from '../../catalog/games.js';
import type { Saved } from '../../catalog/save.js';
import type { Hosting } from '../../catalog/setup.js';
import { GameError } from '../../language/errors.js';
import type { SaveFile } from '../../node/saves/save-file.js';
import { GuestList, type Guest } from '../../remote/guest-list.js';
import { newSecret } from '../../engine/random.js';
import type { PlayMode } from '../../terminal/appearance.js';
import { hostGame, type ServerOptions } from './host-game.js';

/** A game that was played at one keyboard offers its last seats: all but the first, unless told. */
function seatsToOffer({ setup, match }: Saved<Known>, wanted?: number): Hosting['guests'] {
  const people = range(setup.players.length).filter((seat) => !match.isBot(seat));
  const count = wanted ?? people.length - 1;
  const seats =
    setup.hosting?.guests.filter(({ seat }) => seat < setup.players.length) ??
    people.slice(Math.max(0, people.length - count)).map((seat) => ({ seat, token: newSecret() }));
  const open = seats.filter(({ seat }) => people.includes(seat)).length;
  if ((wanted ?? 0) > open) throw new GameError('too-few-seats', { seats: open });
  return seats;
}

export function hostSaved(
  saved: Saved<Known>,
  file: SaveFile,
  mode: PlayMode,
  options: ServerOptions,
): Promise<void> {
  const { setup, match } = saved;
  const seats = seatsToOffer(saved, options.guests);
  const guests = seats.map(({ seat, token }): Guest => ({
    name: setup.players[seat]!.name,
    token,
    standing: setup.hosting ? 'away' : 'offered',
    isReplaced: match.isBot(seat),
  }));
  const locals = setup.players.flatMap(({ name }, seat) =>
    match.isBot(seat) || seats.some((each) => each.seat === seat) ? [] : [name],
  );
  const list = new GuestList(locals, 0, guests);
  const wanted = match.isOver ? 0 : (options.guests ?? list.away.length);
  const { seed, hosting: earlier } = setup;
  const hosted = { variant: setup, seed, list, wanted, setupOf: () => setup, match, earlier };
  return hostGame(hosted, file, mode, options);
}
