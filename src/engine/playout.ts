import { rollDice } from './dice.js';
import type { BotLevel, Game, Transition } from './game.js';
import type { Random } from './random.js';
import { DRAW, UNFINISHED, type Tally } from './tally.js';

/** Plays one game from a state to its end, and adds it to the tally. */
export type Playout<State = unknown> = (
  from: State,
  random: Random,
  maxTurns: number,
  tally: Tally,
) => void;

/** Playouts by the game's own rules, with the computer in every seat. */
export function playoutOf(
  game: Game,
  levels: readonly (BotLevel | undefined)[],
  watch?: (transition: Transition) => void,
): Playout {
  return (from, random, maxTurns, tally) => {
    let state = from;
    let turns = 0;
    let need = game.need(state);
    while (need.kind !== 'over' && turns < maxTurns) {
      let step: Transition;
      if (need.kind === 'roll') step = game.roll(state, rollDice(game.dice, random));
      else if (need.kind === 'pass') step = game.pass!(state);
      else {
        step = game.choose(state, game.botChoice(state, levels[need.player] ?? 'normal', random));
      }
      watch?.(step);
      if (step.endsTurn) turns++;
      state = step.state;
      need = game.need(state);
    }
    tally.add(need.kind === 'over' ? (need.winner ?? DRAW) : UNFINISHED, turns);
  };
}
