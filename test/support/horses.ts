import { horsesGame } from '../../src/games/horses/game.js';
import { legalPlays } from '../../src/games/horses/plays.js';
import { rulesFor, under } from './games.js';

/** The progress of the second of two players' horses that stands at the first's given progress. */
export const rivalOn = (progress) => ((progress + 27) % 56) + 1;

/** The first seat throws the dice. `plays` is what it may do first, as "horse: dice > to". */
export function throwAt(field, dice, houseRules = []) {
  const rules = rulesFor('horses', houseRules);
  const game = under({ game: horsesGame, rules });
  const plays = legalPlays(rules, field, 0, dice).map(
    ({ horse, use, to, captures }) =>
      `${horse + 1}: ${use.join('+')} > ${to}${captures ? ' x' : ''}`,
  );
  const after = (transition) => ({
    ...transition,
    field: transition.state.field,
    need: game.need(transition.state),
    choose: (key) => {
      const play = transition.state.plays.find((each) => horsesGame.keyOf(each) === key);
      return after(game.choose(transition.state, play));
    },
  });
  return {
    rules,
    plays,
    ...after(game.roll({ ...game.start(field.length, 0).state, field }, dice)),
  };
}
