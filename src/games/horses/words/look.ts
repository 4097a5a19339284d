import { say } from '../../../language/say.js';
import type { Words } from '../../looks.js';
import { hardPlay } from '../look-ahead.js';
import type { Play } from '../plays.js';
import { isInRange } from '../rules-of-thumb.js';
import type { HorsesRules } from '../rules.js';
import type { Horses, HorsesState } from '../state.js';
import { FOOT, STABLE } from '../track.js';
import { narrate, outcomeOf } from './narration.js';
import { whatLiesAhead, whereabouts } from './whereabouts.js';

export { explain } from './explain.js';

/** The plainest thing that speaks for a play. */
function reasonFor({ field, current }: HorsesState, { from, to, captures }: Play): string {
  const words = say.horses.choice;
  if (captures) return words.captures();
  if (to >= FOOT) return to === FOOT ? words.foot() : words.climbs();
  if (from === STABLE) return words.out();
  return isInRange(field, current, from) && !isInRange(field, current, to)
    ? words.escapes()
    : words.best();
}

export const wordsFor = (rules: HorsesRules, names: readonly string[]): Words<Horses> => ({
  narrate: (events) => narrate(names, events),
  whereabouts: ({ field }, seat) => whereabouts(names[seat]!, field, seat),
  whatLiesAhead: ({ field }, seat) => whatLiesAhead(names, field, seat),
  question: ({ hand, current }) =>
    say.horses.choice.question({ name: names[current]!, dice: hand }),
  describe: (play, { current }, arrow = '→') =>
    say.horses.choice.play({
      horse: play.horse + 1,
      dice: play.use.join('+'),
      arrow,
      outcome: outcomeOf(names, current, play),
    }),
  hint(state) {
    const choice = hardPlay(rules, state);
    return { choice, reason: reasonFor(state, choice) };
  },
});
