/** Where the horses stand, and what lies ahead of them, in words. */
import { counted, listed } from '../../../text/words.js';
import { CENTRE, dieToClimb, FOOT, isOnRing, seenBy, STABLE, type Field } from '../track.js';

/** One throw's reach. */
const SIGHT = 12;

function briefPlace(progress: number): string {
  if (progress === STABLE) return '-';
  if (progress === CENTRE) return 'H';
  return progress > FOOT ? `r${progress - FOOT}` : String(progress);
}

export const STANDING_KEY = "Each horse's place: - stable, 1 to 56 ring, r1 to r6 rungs, H home.";

export const standing = (horses: readonly number[]): string =>
  horses.map((progress) => briefPlace(progress).padStart(2)).join(' ');

export function whereabouts(horses: readonly number[]): string {
  const count = (place: number, where: string): string[] => {
    const there = horses.filter((progress) => progress === place).length;
    return there ? [`${counted(there, 'horse')} ${where}`] : [];
  };
  const abroad = horses.flatMap((progress, horse) => {
    if (progress === STABLE || progress === CENTRE) return [];
    const place =
      progress > FOOT
        ? `rung ${progress - FOOT}`
        : progress === FOOT
          ? 'the foot'
          : `space ${progress}`;
    return [`horse ${horse + 1} on ${place}`];
  });
  return `has ${listed([...count(CENTRE, 'home'), ...abroad, ...count(STABLE, 'in the stable')])}`;
}

export function whatLiesAhead(names: readonly string[], field: Field, seat: number): string[] {
  return field[seat]!.flatMap((own, horse) => {
    if (own === STABLE || own === CENTRE) return [];
    const neighbours = field.flatMap((horses, owner) =>
      horses.flatMap((progress, other) => {
        if (!isOnRing(own) || !isOnRing(progress)) return [];
        const ahead = (seenBy(seat, owner, progress, field.length) - own + FOOT) % FOOT;
        const who = `${names[owner]}'s horse ${other + 1}`;
        if (ahead > 0 && ahead <= Math.min(SIGHT, FOOT - own)) return [`${who} is ${ahead} ahead.`];
        return owner !== seat && FOOT - ahead <= SIGHT ? [`${who} is ${FOOT - ahead} behind.`] : [];
      }),
    );
    const need = own < FOOT ? `is ${FOOT - own} from the foot` : `needs a ${dieToClimb(own)}`;
    return [[`Horse ${horse + 1} ${need}.`, ...neighbours].join(' ')];
  });
}
