import type { Story } from '../../games/story.js';
import { playAgain } from '../command-line.js';
import { outputIsTerminal, screenSize } from '../terminal.js';
import type { Reporter } from './reporter.js';

/** Wide enough for the usual board, and no wider. */
const BOARD_WIDTH = 79;

export function finalBoard({ view, sitting }: Story): string[] {
  const width = Math.min(BOARD_WIDTH, outputIsTerminal() ? screenSize().width - 1 : BOARD_WIDTH);
  return view.wholeBoard(sitting.match.state, width)?.lines() ?? [];
}

/** The game as plain sentences, then the board as it ended and the standings. */
export function transcript(story: Story, showsBoard: boolean, preface?: string): Reporter {
  return {
    opening: () => [story.title, story.cast(showsBoard), ...(preface ? [preface] : []), ''],
    step: (step) => {
      const isOn = story.sitting.match.game.need(step.state).kind !== 'over';
      return [story.tell(step), step.endsTurn && isOn ? story.odds(step.state) : ''].filter(
        (line): line is string => Boolean(line),
      );
    },
    closing: () => [
      '',
      ...(showsBoard ? finalBoard(story) : []),
      ...story.ending(),
      playAgain(story.sitting.setup),
    ],
  };
}
