import { listed } from '../../../text/words.js';
import type { Horse, Play } from '../plays.js';
import { isInRange } from '../rules-of-thumb.js';
import type { HorsesEvent, HorsesState } from '../state.js';
import { CENTRE, FOOT, STABLE } from '../track.js';

/** What a play does, to follow the horse's name: "captures Bob's horse". */
export function outcomeOf(names: readonly string[], player: number, play: Play): string {
  const { from, to, steps, captures, stoppedBy } = play;
  const horseOf = (other: Horse): string =>
    other.player === player ? `horse ${other.horse + 1}` : `${names[other.player]}'s horse`;
  const bounces = from < FOOT && from + steps > FOOT;

  const clauses = [
    from === STABLE && 'comes out',
    to > FOOT && (to === CENTRE ? 'reaches the centre' : `climbs to rung ${to - FOOT}`),
    bounces && `bounces back to ${to}`,
    stoppedBy && `stops behind ${horseOf(stoppedBy)} after ${steps}`,
    to === FOOT && 'reaches the foot',
    captures && `captures ${horseOf(captures)}`,
  ].filter((clause) => typeof clause === 'string');
  return listed(clauses) || `runs to ${to}`;
}

export function narrate(names: readonly string[], events: readonly HorsesEvent[]): string[] {
  const hasMoved = events.some(({ type }) => type === 'move');
  return events.flatMap((event) => {
    const name = names[event.player]!;
    switch (event.type) {
      case 'roll':
        return `${name} rolls ${listed(event.dice)}${events[1]?.type === 'no-play' ? ': no play' : ''}.`;
      case 'move':
        return `${name} plays ${event.use.join('+')}: horse ${event.horse + 1} ${outcomeOf(names, event.player, event)}.`;
      case 'capture':
        return `${name}'s horse ${event.horse + 1} goes back to its stable.`;
      case 'no-play':
        return hasMoved ? `The ${listed(event.dice)} cannot be played.` : [];
      case 'roll-again':
        return `The 6 earns ${name} another turn.`;
      case 'win':
        return `${name} wins!`;
    }
  });
}

/** The plainest thing that speaks for a play. */
export function reasonFor({ field, current }: HorsesState, { from, to, captures }: Play): string {
  if (captures) return 'that horse must begin all over again';
  if (to > FOOT) return 'the right die for a rung is rare, and nobody can capture there';
  if (to === FOOT) return 'the exact count for the foot is hard to get';
  if (from === STABLE) return 'a throw that brings a horse out is rare';
  if (isInRange(field, current, from) && !isInRange(field, current, to)) {
    return "it gets out of an opponent's range";
  }
  return 'over all the throws that may come next, it leaves you the best chances';
}
