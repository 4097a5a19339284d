/** Tells a turn's events in sentences: each thing that happened, and why. */
import type { Roll } from '../../../engine/dice.js';
import { sum } from '../../../lists.js';
import { counted, listed } from '../../../text/words.js';
import { GOOSE_HOUSE_RULES } from '../house-rules.js';
import type { Leg } from '../route.js';
import type { GooseRules } from '../rules.js';
import type { GooseEvent } from '../state.js';
import { jumpPhrase, numberOf, openingThrows, placeOf, withArticle } from '../wording.js';

/** What a special space did. */
interface Act {
  space: number;
  clause: string;
}

const MOST_HOPS_TOLD = 3;

function hopsClause(rules: GooseRules, hops: readonly Leg[], total: number): string {
  const target = ({ to, bounced }: Leg): string =>
    `${bounced ? 'off the finish and back ' : ''}to ${numberOf(rules, to)}`;
  const [first, ...more] = hops as [Leg, ...Leg[]];
  const way = first.bounced || first.to > first.from ? 'on' : 'back';
  const clause = `${way} ${total} more${first.bounced ? ',' : ''} ${target(first)}`;
  if (more.length > MOST_HOPS_TOLD) {
    return `${clause}, and ${more.length} times more, to ${numberOf(rules, hops.at(-1)!.to)}`;
  }
  const again = more.map((hop) => `, another ${rules.spaces[hop.from]!.name}, so ${target(hop)}`);
  return clause + again.join('');
}

function actsOf(
  rules: GooseRules,
  player: number,
  total: number,
  events: readonly GooseEvent[],
): Act[] {
  const hops = events.flatMap((event) =>
    event.type === 'move' && event.cause === 'goose' ? [event] : [],
  );
  return events.flatMap((event): Act[] => {
    if (event === hops[0]) return [{ space: event.from, clause: hopsClause(rules, hops, total) }];
    if (event.type === 'move' && event.cause === 'jump') {
      return [{ space: event.from, clause: jumpPhrase(rules, event.from, event.to) }];
    }
    if (!('space' in event) || event.player !== player) return [];
    const { space } = event;
    if (event.type === 'overshoot') {
      return [{ space, clause: `but ${total} more would pass the finish` }];
    }
    if (event.type === 'wait') {
      return [{ space, clause: `${counted(event.turns, 'turn')} to miss` }];
    }
    if (event.type !== 'trap') return [];
    const escape = rules.heldMayRoll ? `, or a roll of ${openingThrows(rules)}` : '';
    return [{ space, clause: `held until someone comes${escape}` }];
  });
}

function arrival(rules: GooseRules, { cause, to, bounced }: Leg): string {
  const place = placeOf(rules, to);
  if (cause === 'opening') return `, an opening throw, and goes straight to ${place}`;
  if (bounced) return ` and bounces back from the finish to ${place}`;
  return rules.spaces[to] || to === rules.finish
    ? ` and reaches ${place}`
    : ` and moves to ${place}`;
}

function rollStory(
  rules: GooseRules,
  name: string,
  player: number,
  dice: Roll,
  events: readonly GooseEvent[],
): string {
  const rolls = `${name} rolls ${listed(dice)}`;
  const first = events.find((event) => event.type === 'move');
  if (!first || first.cause === 'retreat') {
    const isHeld = events.some(({ type }) => type === 'held');
    return isHeld
      ? `${rolls}, not ${openingThrows(rules)}.`
      : `${rolls}, which would pass the finish: no move.`;
  }
  const acts = actsOf(rules, player, sum(dice), events).map(({ space, clause }, index) =>
    index === 0 ? `: ${clause}` : `. That is ${withArticle(rules.spaces[space]!.name)}: ${clause}`,
  );
  return `${rolls}${arrival(rules, first)}${acts.join('')}.`;
}

function drawStory(rules: GooseRules): string {
  const cures = GOOSE_HOUSE_RULES.filter((rule) => rule.preventsDraws && !rule.obstacle?.(rules));
  return (
    'Everyone is held, so the game is a draw: nobody has lost. ' +
    `The house rule ${listed(
      cures.map(({ name }) => name),
      'or',
    )} prevents draws.`
  );
}

export function narrate(
  rules: GooseRules,
  names: readonly string[],
  events: readonly GooseEvent[],
): string[] {
  const mover = events.find((event) => event.type === 'roll')?.player;
  const has = (type: GooseEvent['type']): boolean => events.some((event) => event.type === type);
  const sentenceOf = (event: GooseEvent): string | false => {
    const name = 'player' in event ? names[event.player]! : '';
    const place = 'space' in event ? placeOf(rules, event.space) : '';
    const coins = 'coins' in event ? counted(event.coins, 'coin') : '';
    switch (event.type) {
      case 'ante':
        return `Everyone puts ${coins} in the pot.`;
      case 'roll':
        return rollStory(rules, name, event.player, event.dice, events);
      case 'move':
        return (
          event.cause === 'retreat' &&
          `${names[event.other]} is there already, so ${name} returns to ${numberOf(rules, event.to)}.`
        );
      case 'displace':
        return `${name} was there, and goes ${event.to > event.from ? 'on' : 'back'} to ${numberOf(rules, event.to)}${has('free') ? ', free again' : ''}.`;
      case 'miss':
        return `${name} misses a turn at ${place}${event.turnsLeft ? `, with ${event.turnsLeft} more to miss` : ''}.`;
      case 'trap':
        return event.player !== mover && `${name} is now held at ${place}.`;
      case 'held':
        return `${name} is still held at ${place}.`;
      case 'free':
        return !has('displace') && `${name} is free.`;
      case 'prop':
        return `${rules.spaces[event.space]!.name}: ${event.text}`;
      case 'roll-again':
        return `${name} has another turn.`;
      case 'buy-out':
        return `${name} buys out, and puts ${coins} in the pot.`;
      case 'pay':
        return `${name} puts ${coins} in the pot.`;
      case 'forfeit':
        return `${name} pays ${names[event.to]} ${coins}.`;
      case 'out':
        return `${name} has no coins left, and is out.`;
      case 'pay-out':
        return `${name} takes ${coins} from the pot.`;
      case 'win':
        return `${name} wins!`;
      case 'draw':
        return drawStory(rules);
      case 'overshoot':
      case 'wait':
        return false;
    }
  };
  // A row of geese would tell the same prop again and again.
  return [...new Set(events.map(sentenceOf))].filter((sentence) => sentence !== false);
}
