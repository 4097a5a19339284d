import { latestOf, stepsOf } from '../../engine/history.js';
import type { Step } from '../../engine/match.js';
import type { Section } from '../../games/section.js';
import type { Story } from '../../games/story.js';
import { plainPrompt } from '../../screen/scene.js';
import { playAgain } from '../command-line.js';
import { helpPage, type Console } from './console.js';
import { briefly } from './keys.js';
import { askKey } from './prompts.js';

const KEYS = { next: ['enter', ' ', 'right'], back: ['b', 'u', 'left'], end: ['e', 'end'] };

const KEYS_HELP: Section = {
  heading: 'Keys',
  entries: [
    { label: 'Enter', text: 'The next turn. So does the right arrow.' },
    { label: 'b', text: 'Back one turn. So does the left arrow.' },
    { label: 'e', text: 'The end of the game.' },
    { label: 'w', text: 'Where everyone stands.' },
    { label: 'q', text: 'Leave.' },
  ],
};

/** Steps through a saved game, a turn at a time. */
export async function replayAtTable(terminal: Console, story: Story): Promise<void> {
  const { display, keyboard } = terminal;
  const { match, setup } = story.sitting;
  // The steps are worked out as they are needed: a long game has too many to keep.
  let steps = stepsOf(match);
  let shown: Step | undefined;
  let upcoming: Step | undefined;
  let turn = 0;

  const draw = (): Step | undefined => steps.next().value as Step | undefined;
  const jumpTo = async (target: number): Promise<void> => {
    steps = stepsOf(match);
    const latest = await keyboard.during(latestOf(steps, target));
    [shown, upcoming] = [latest.at(-1), draw()];
    turn = Math.min(target, match.turns + Number(!shown!.endsTurn && target > 0));
    display.showGame(story, latest);
  };

  await jumpTo(0);
  for (;;) {
    if (!upcoming) display.showEnding([...story.ending(), playAgain(setup)]);
    const question = upcoming
      ? `Turn ${turn} of ${match.turns}. Press Enter for the next.`
      : 'The end. Press Enter to leave.';
    const prompt = plainPrompt(question, [...briefly('help', 'leave'), 'b back', 'e end']);
    const answer = await askKey(terminal, prompt, Object.values(KEYS).flat());

    if ('command' in answer) {
      if (answer.command === 'leave') return;
      if (answer.command === 'help') await display.page(helpPage(story, KEYS_HELP));
      if (answer.command === 'where') await display.page(story.where(shown!.state, shown!.player));
    } else if (KEYS.back.includes(answer.value)) await jumpTo(Math.max(0, turn - 1));
    else if (KEYS.end.includes(answer.value)) await jumpTo(Infinity);
    else if (!upcoming) return;
    else {
      turn++;
      do {
        [shown, upcoming] = [upcoming, draw()];
        await display.showStep(shown, false);
      } while (upcoming && !shown.endsTurn);
    }
  }
}
