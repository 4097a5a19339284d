/** Looks at a sound ruleset for what would spoil a game. */
import { seatPlayers } from '../engine/players.js';
import type { Work } from '../engine/work.js';
import { counted, grouped, percent } from '../text/words.js';
import { exactOdds, ORDINARY_EFFORT } from './exact-odds.js';
import { simulate, type Finding } from './findings.js';
import { boardWarnings } from './goose/board-warnings.js';
import { gameOf, type Rules, type Variant } from './variant.js';

const SEATS = 2;
const LIKELY_DRAW = 0.05;
/** Turns in all. That is about four times a game of medici, or of Little Horses. */
const VERY_LONG = { goose: 160, horses: 800 };
const SAMPLE = { seed: '1', games: 1000, maxTurns: 10_000 };

export function* review(
  variant: Variant,
  rules: Rules,
): Work<{ summary: string; warnings: string[] }> {
  const subject = {
    variant,
    rules,
    game: gameOf(rules, SEATS),
    players: seatPlayers(0, SEATS),
    first: 0,
  };
  const solved = yield* exactOdds(rules, SEATS, { ...ORDINARY_EFFORT, steps: 2e8 });
  const { draw, expectedTurns, sample }: Finding =
    'reason' in solved ? (yield* simulate([subject], SAMPLE))[0]! : { subject, ...solved };
  const turns = counted(Math.round(expectedTurns), 'turn');
  const unfinished = sample ? sample.tally.unfinished / sample.tally.games : 0;

  const warnings = [
    ...(rules.game === 'goose' ? boardWarnings(rules) : []),
    draw >= LIKELY_DRAW &&
      `A draw is likely: ${percent(draw)} of two-player games end with both held. Have fewer traps, or play with short-traps.`,
    expectedTurns > VERY_LONG[rules.game] &&
      `The game is very long: two players need ${turns}${unfinished ? ' or more' : ''}. Shorten the track, or the way back.`,
    unfinished > 0 &&
      `The game may never end: ${percent(unfinished, 1)} of two-player games were still going after ${grouped(SAMPLE.maxTurns)} turns.`,
  ].filter((warning) => warning !== false);
  return { summary: `A game for two takes about ${turns}.`, warnings };
}
