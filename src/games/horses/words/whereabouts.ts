/** Where the horses stand, and what lies ahead of them, in words. */
import { say } from '../../../language/say.js';
import {
  CENTRE,
  dieToClimb,
  FOOT,
  isOnRing,
  RING,
  ringNumber,
  seenBy,
  STABLE,
  type Field,
} from '../track.js';

/** One throw's reach. */
const SIGHT = 12;

export function whereabouts(name: string, field: Field, seat: number): string {
  const horses = field[seat]!;
  const words = say.horses.where;
  const counted = (place: number, message: typeof words.home): string[] => {
    const count = horses.filter((progress) => progress === place).length;
    return count ? [message({ count })] : [];
  };
  const abroad = horses.flatMap((progress, horse) => {
    if (progress === STABLE || progress === CENTRE) return [];
    const part = progress > FOOT ? 'ladder' : progress === FOOT ? 'foot' : 'ring';
    const space = ringNumber(seat, progress, field.length);
    const [rung, toGo] = [progress - FOOT, FOOT - progress];
    return [words.abroad({ horse: horse + 1, part, rung, space, toGo })];
  });
  return words.all({
    name,
    horses: [...counted(CENTRE, words.home), ...abroad, ...counted(STABLE, words.stabled)],
  });
}

export function whatLiesAhead(names: readonly string[], field: Field, seat: number): string[] {
  const words = say.horses.where;
  return field[seat]!.flatMap((own, horse) => {
    if (own === STABLE || own === CENTRE) return [];
    const neighbours = field.flatMap((horses, owner) =>
      horses.flatMap((progress, other) => {
        if (!isOnRing(own) || !isOnRing(progress)) return [];
        const ahead = (seenBy(seat, owner, progress, field.length) - own + RING) % RING;
        const isAhead = ahead > 0 && ahead <= Math.min(SIGHT, FOOT - own);
        const distance = isAhead ? ahead : RING - ahead;
        if (!isAhead && (owner === seat || distance > SIGHT)) return [];
        return [words.neighbour({ name: names[owner]!, horse: other + 1, distance, isAhead })];
      }),
    );
    const need =
      own < FOOT
        ? words.toGo({ horse: horse + 1, distance: FOOT - own })
        : words.needs({ horse: horse + 1, die: dieToClimb(own) });
    return [[need, ...neighbours].join(' ')];
  });
}

/** Each of a seat's horses in two characters. */
export const briefPlaces = (field: Field, seat: number): string =>
  field[seat]!.map((progress) => {
    if (isOnRing(progress)) return String(ringNumber(seat, progress, field.length));
    if (progress === STABLE) return '-';
    return say.horses.screen.place({ isHome: progress === CENTRE, rung: progress - FOOT });
  })
    .map((place) => place.padStart(2))
    .join(' ');
