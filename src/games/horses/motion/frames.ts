import { range } from '../../../base/lists.js';
import { Film, MILLISECONDS, type Frame } from '../../../present/film.js';
import type { Spotlight } from '../../../present/motion.js';
import { fieldAfter, handAfter, type Play } from '../plays.js';
import type { Horses, HorsesEvent, HorsesState } from '../state.js';
import { afterSteps, CENTRE, FOOT, STABLE } from '../track.js';

function spotlightOn({ from, to, captures }: Play): Spotlight | undefined {
  if (captures) return { picture: 'horse', hue: 'red', sign: '×' };
  if (to === CENTRE) return { picture: 'trophy' };
  if (to > FOOT) return { picture: 'ladder', hue: 'green', sign: String(to - FOOT) };
  return from === STABLE ? { picture: 'horse', hue: 'green' } : undefined;
}

function showPlay(film: Film<Horses>, seat: number, play: Play): void {
  const { horse: piece, from, to, steps, use, captures } = play;
  const { field } = film.state;
  const withHorseAt = (place: number): HorsesState => ({
    ...film.state,
    field: fieldAfter(field, seat, { ...play, to: place, captures: undefined }),
  });
  film.keep({ use, count: undefined, spotlight: undefined });
  for (const step of range(steps, 1)) {
    const hop = { seat, piece, from: afterSteps(from, step - 1), to: afterSteps(from, step) };
    film.hop(hop, withHorseAt(hop.to), step);
  }
  film.keep({ spotlight: spotlightOn(play) });
  if (steps === 0) {
    film.fly({ seat, piece, from, to }, { target: to });
    film.state = withHorseAt(to);
  }
  if (captures) {
    const { player, horse } = captures;
    film.sound = 'honk';
    film.hold(MILLISECONDS.hop, { target: to });
    film.fly({ seat: player, piece: horse, from: field[player]![horse]!, to: STABLE });
  }
  film.state = { ...film.state, field: fieldAfter(field, seat, play) };
  film.hold(MILLISECONDS.hop);
}

export function framesOf(before: HorsesState, events: readonly HorsesEvent[]): Frame<Horses>[] {
  const film = new Film<Horses>(before, before.current);
  let { hand } = before;
  for (const event of events) {
    if (event.type === 'roll') hand = event.dice;
    if (event.type === 'move') {
      film.keep({ hand });
      showPlay(film, event.player, event);
      hand = handAfter(hand, event);
    }
    if (event.type === 'no-play') hand = [];
  }
  const isPlayedOut = hand.length === 0 && !events.some(({ type }) => type === 'no-play');
  film.keep({ hand: isPlayedOut ? undefined : hand });
  return film.end();
}
