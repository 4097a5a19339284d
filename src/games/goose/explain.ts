import { describeDice, rollKey } from '../../engine/dice.js';
import { groupBy } from '../../lists.js';
import { counted } from '../../text/words.js';
import { paragraphs, type Entry, type Section } from '../section.js';
import { hasTraps, specialsOf, type GooseRules, type Stakes } from './rules.js';
import { instructionOf, numberOf, openingThrows } from './wording.js';

const OVERSHOOT = {
  bounce: 'You must land on it exactly: go back by whatever is left over.',
  stay: 'You must land on it exactly: a roll that would pass it is not played.',
  win: 'Passing it is as good as landing on it.',
};

const COLLISION = {
  swap: 'End on another player, and they go to where you began your turn. Start holds any number.',
  retreat: 'A move that would end on another player, even on Start, is undone.',
  share: 'Any number of pieces may share a space.',
};

function playing(rules: GooseRules): Section {
  const { dice, finish, opening } = rules;
  const when = opening.when === 'at-start' ? 'Whenever you are on Start' : 'On your first roll';
  const jumps = opening.jumps.map(
    ({ roll, to }) => `${rollKey(roll)} takes you to ${numberOf(rules, to)}`,
  );
  return paragraphs('Playing', [
    rules.firstPlayer === 'roll'
      ? 'Everyone rolls, and the highest starts; those tied roll again. Then play goes in seat order.'
      : 'The first player listed starts, and play goes in seat order.',
    `Roll ${describeDice(dice)} and move ${dice.count > 1 ? 'by the total' : 'that far'}. ` +
      `The first to reach ${finish} wins. ${OVERSHOOT[rules.overshoot]}`,
    jumps.length > 0 && `${when}, ${jumps.join(', and ')}.`,
    COLLISION[rules.collision],
  ]);
}

function spaces(rules: GooseRules): Section {
  const entries = specialsOf(rules).map(({ at, special }) => {
    const instruction = instructionOf(rules, at, special);
    return {
      at,
      ...special,
      text: rules.tellsProps ? `${instruction} ${special.prop}` : instruction,
    };
  });
  return {
    heading: 'Special spaces',
    entries: groupBy(entries, ({ name, text, picture }) => `${name} ${text} ${picture}`).map(
      (alike): Entry => {
        const { name, text, picture } = alike[0]!;
        const places = alike.map(({ at }) => at).join(', ');
        return alike.length > 2
          ? { label: name, text: `On ${places}. ${text}`, picture }
          : { label: `${name} (${places})`, text, picture };
      },
    ),
  };
}

function drawRule({ heldMayRoll, stakes }: GooseRules): string | false {
  if (heldMayRoll) return false;
  return stakes?.buyOutPrice === undefined
    ? 'If everyone is held, the game is a draw.'
    : 'If everyone is held, and nobody can pay or all stay for a full round, the game is a draw.';
}

function finePoints(rules: GooseRules): Section {
  const has = (effect: string): boolean =>
    rules.spaces.some((special) => special?.effect === effect);
  const traps = hasTraps(rules);
  return paragraphs('Fine points', [
    has('repeat') &&
      rules.overshoot === 'bounce' &&
      'After a bounce, a space that repeats your move sends you further back.',
    has('jump') &&
      'A jump ends your move. Where it leads, only a wait or a trap still acts on you.',
    rules.collision === 'swap' &&
      `A player who is sent elsewhere stops missing turns, and the new space does nothing to them${traps ? ', unless it is a trap' : ''}.`,
    traps &&
      (rules.collision === 'swap'
        ? 'Whoever ends a move on a trap frees the player there, and is held instead.'
        : 'A trap holds only a player who is alone on it. Anyone may join them, and then all may roll.'),
    rules.heldMayRoll &&
      traps &&
      `A held player still rolls: ${openingThrows(rules)} leads where it does from Start.`,
    traps && drawRule(rules),
  ]);
}

function coins({ purse, stake, forfeit, buyOutPrice }: Stakes): Section {
  const aStake = counted(stake, 'coin');
  return paragraphs('Stakes', [
    `Everyone has ${counted(purse, 'coin')}, and puts ${aStake} in the pot to begin. ` +
      `Pay ${aStake} more for every repeat, jump, opening throw, wait and trap.`,
    forfeit && `A player who is landed on pays ${aStake} to the one who came.`,
    buyOutPrice !== undefined &&
      `A held player may pay ${counted(buyOutPrice, 'coin')} to the pot and roll, if a coin is left.`,
    'A player with no coins is out. The winner, or the last player left, takes the pot. A draw shares it.',
  ]);
}

export const explainGoose = (rules: GooseRules): Section[] => [
  playing(rules),
  spaces(rules),
  finePoints(rules),
  ...(rules.stakes ? [coins(rules.stakes)] : []),
];
