import { stepsOf } from '../../engine/history.js';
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
  const { display } = terminal;
  const { match, setup } = story.sitting;
  const steps = [...stepsOf(match)];
  // How many steps are shown at each stop: the start, each turn's end, and any half-played turn.
  const stops = [
    ...new Set([
      1,
      ...steps.flatMap(({ endsTurn }, index) => (endsTurn ? [index + 1] : [])),
      steps.length,
    ]),
  ];
  const last = stops.length - 1;

  let stop = 0;
  const jumpTo = (target: number): void =>
    display.showGame(story, steps.slice(0, stops[(stop = target)]));
  jumpTo(0);
  for (;;) {
    if (stop === last) display.showEnding([...story.ending(), playAgain(setup)]);
    const question =
      stop === last
        ? 'The end. Press Enter to leave.'
        : `Turn ${stop} of ${match.turns}. Press Enter for the next.`;
    const prompt = plainPrompt(question, [...briefly('help', 'leave'), 'b back', 'e end']);
    const answer = await askKey(terminal, prompt, Object.values(KEYS).flat());
    if ('command' in answer) {
      const { state, player } = steps[stops[stop]! - 1]!;
      if (answer.command === 'leave') return;
      if (answer.command === 'help') await display.page(helpPage(story, KEYS_HELP));
      if (answer.command === 'where') await display.page(story.where(state, player));
    } else if (KEYS.back.includes(answer.value)) jumpTo(Math.max(0, stop - 1));
    else if (KEYS.end.includes(answer.value)) jumpTo(last);
    else if (stop === last) return;
    else {
      for (const step of steps.slice(stops[stop], stops[++stop])) {
        await display.showStep(step, false);
      }
    }
  }
}
