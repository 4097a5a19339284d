import { rollDice } from './dice.js';
import type { BotLevel, Game, Transition } from './game.js';
import type { Random } from './random.js';
import { DRAW, UNFINISHED, type Tally } from './tally.js';

/** Plays one game after another. A long one can be played a part at a time. */
export interface Playout<State = unknown> {
  /** Of the game under way. */
  turns: number;
  begin(from: State): void;
  /** Plays until the game has had so many turns, and gives the winner's seat, DRAW or UNFINISHED. */
  playTo(turns: number, random: Random): number;
}

export function playWhole(
  playout: Playout,
  from: unknown,
  random: Random,
  maxTurns: number,
  tally: Tally,
): void {
  playout.begin(from);
  tally.add(playout.playTo(maxTurns, random), playout.turns);
}

/** Playouts by the game's own rules, with the computer in every seat. */
export function playoutOf(
  game: Game,
  levels: readonly (BotLevel | undefined)[],
  watch?: (transition: Transition) => void,
): Playout {
  let state: unknown;
  return {
    turns: 0,
    begin(from) {
      state = from;
      this.turns = 0;
    },
    playTo(turns, random) {
      let need = game.need(state);
      while (need.kind !== 'over' && this.turns < turns) {
        let step: Transition;
        if (need.kind === 'roll') step = game.roll(state, rollDice(game.dice, random));
        else if (need.kind === 'pass') step = game.pass!(state);
        else {
          step = game.choose(state, game.botChoice(state, levels[need.player] ?? 'normal', random));
        }
        watch?.(step);
        if (step.endsTurn) this.turns++;
        state = step.state;
        need = game.need(state);
      }
      return need.kind === 'over' ? (need.winner ?? DRAW) : UNFINISHED;
    },
  };
}
