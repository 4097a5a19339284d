/** A bot is shown the board and the dice in hand, and never the dice to come. */
import { best } from '../../base/lists.js';
import type { BotLevel } from '../../engine/game.js';
import type { Random } from '../../engine/random.js';
import { hardPlay } from './look-ahead.js';
import type { Play } from './plays.js';
import { meritOf } from './rules-of-thumb.js';
import type { HorsesRules } from './rules.js';
import type { HorsesState } from './state.js';

export function botPlay(
  rules: HorsesRules,
  state: HorsesState,
  level: BotLevel,
  random: Random,
): Play {
  const { plays } = state;
  if (level === 'easy') return plays[Math.floor(random() * plays.length)]!;
  if (level === 'normal') return best(plays, (play) => meritOf(state, play));
  return hardPlay(rules, state);
}
