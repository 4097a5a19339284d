import type { Known } from '../../catalog/games.js';
import type { Screen } from '../../games/looks.js';
import { themeOf } from '../../cells/theme.js';
import { badge } from '../../present/pawns.js';
import { Commentary } from '../../play/commentary.js';
import type { Table } from '../../play/table.js';
import { playAgain } from '../suggested-commands.js';
import { outputIsTerminal, screenSize, type Appearance } from '../appearance.js';
import type { Reporter } from './reporter.js';

/** Wide enough for the usual board, and no wider. */
const BOARD_WIDTH = 79;

export function finalBoard(screen: Screen<Known>, { match }: Table<Known>): string[] {
  const width = Math.min(BOARD_WIDTH, outputIsTerminal() ? screenSize().width - 1 : BOARD_WIDTH);
  return screen.wholeBoard(match.state, width)?.lines() ?? [];
}

/** The game as plain sentences, then the board as it ended and the standings. */
export async function transcript(
  table: Table<Known>,
  appearance: Appearance,
  preface?: string,
): Promise<Reporter> {
  const { setup, names } = table;
  const commentary = await Commentary.of(table);
  const theme = themeOf(appearance);
  const screen = appearance.showsBoard
    ? (await setup.game.screen()).screenFor(setup.rules, names, theme)
    : undefined;
  const badges = screen?.pawns.map((pawn) => badge(pawn, theme));
  return {
    opening: () => [commentary.title, commentary.cast(badges), ...(preface ? [preface] : []), ''],
    step(step) {
      const goesOn = step.endsTurn && setup.game.need(setup.rules, step.state).kind !== 'over';
      return [commentary.tell(step), (goesOn && commentary.odds(step.state)) || ''].filter(Boolean);
    },
    closing: () => [
      '',
      ...(screen ? finalBoard(screen, table) : []),
      ...commentary.ending(),
      ...(setup.isMirror ? [] : [playAgain(setup)]),
    ],
  };
}
