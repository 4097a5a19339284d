import { describeDice } from '../../engine/dice.js';
import { counted } from '../../text/words.js';
import { paragraphs, type Section } from '../section.js';
import type { HorsesRules } from './rules.js';
import { RING } from './track.js';

export function explainHorses(rules: HorsesRules): Section[] {
  const twoDice = rules.dice.count === 2;
  const starter = rules.firstPlayer === 'roll' ? 'The highest roll' : 'The youngest, listed first,';
  const goal = rules.goal === 'centre' ? 'in the centre' : 'on the ladder or beyond';
  return [
    paragraphs('Playing', [
      `Each player has ${counted(rules.horses, 'horse')} in a stable. ${starter} starts, and play ` +
        `goes clockwise. The first with every horse ${goal} wins.`,
      `Roll ${describeDice(rules.dice)}. ` +
        (twoDice
          ? 'Move one horse by the sum, or play each die on its own, in either order.'
          : 'Move one horse that far.'),
      rules.enter === 'double'
        ? 'A double brings a horse out onto your start space, and uses both dice.'
        : `A 6 brings a horse out onto your start space${twoDice ? ', and the other die is still to play' : ''}.`,
      rules.sixRollsAgain && 'Every 6 earns another turn.',
      'You must play while you can. A die that cannot be played is lost.',
    ]),
    paragraphs('On the ring', [
      "End on an opponent's horse, and it goes back to its stable. No space is safe.",
      rules.overtaking
        ? 'Horses may pass each other.'
        : 'A horse cannot pass another of any colour, forwards or backwards: it stops just before.',
      'A horse never captures its own colour. It stops on the last free space before it, and ' +
        'cannot come out while one of its own is on the start space.',
    ]),
    paragraphs('Coming home', [
      `The foot of your ladder is the last of the ${RING} spaces, just before your start. Land on it exactly: go ` +
        'back by whatever is left over.',
      'From the foot a 1 climbs to rung 1, then a 2 to rung 2, and so on to rung 6. One more 6 ' +
        `reaches the centre. ${twoDice ? 'Only single dice climb, and a' : 'A'} rung holds one horse.`,
    ]),
  ];
}
