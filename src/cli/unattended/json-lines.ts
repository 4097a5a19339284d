/** The output of `play --json`, described in docs/json.md. */
import type { Forecaster } from '../../games/forecast.js';
import type { Sitting } from '../../games/save.js';
import { jsonText } from '../../text/printable.js';
import type { Reporter } from './reporter.js';

export function jsonLines({ setup, match }: Sitting, forecaster?: Forecaster): Reporter {
  const { ruleset, seed, houseRules, players, dice, amounts, first } = setup;
  const figures = (state: unknown): object => {
    const snapshot = match.game.snapshot(state);
    return {
      ...snapshot,
      players: snapshot.players.map((own, seat) => ({ name: players[seat]!.name, ...own })),
    };
  };
  return {
    opening: () => [
      jsonText({
        type: 'start',
        ruleset: ruleset.name,
        seed,
        houseRules,
        players: players.map(({ name }) => name),
        game: ruleset.game,
        bots: players.flatMap(({ bot }, seat) => (bot ? [seat] : [])),
        botLevels: ruleset.game === 'horses' ? players.map(({ level }) => level) : undefined,
        dice,
        first,
        ...amounts,
      }),
    ],
    step: ({ player, notices, events, state, endsTurn }) => {
      const lines: object[] = [...notices, ...events];
      if (endsTurn) lines.push({ type: 'turn-end', player, ...figures(state) });
      if (endsTurn && forecaster) lines.push({ type: 'odds', ...forecaster(state) });
      return lines.map(jsonText);
    },
    closing: () => {
      const { status, winner, turns, state } = match;
      return [jsonText({ type: 'summary', status, winner, turns, ...figures(state) })];
    },
  };
}
