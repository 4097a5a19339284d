/** A game at the table, and any rematches after it. */
import { newSeed, randomStream } from '../../engine/random.js';
import { sitDown, type Sitting } from '../../games/save.js';
import type { Story } from '../../games/story.js';
import { escaped } from '../../text/printable.js';
import type { SaveFile } from '../files/save-file.js';
import { newAutomaticSave, pruneFinishedSaves } from '../files/save-folder.js';
import { storyOf, type SessionOptions } from '../session.js';
import { writeLines } from '../terminal.js';
import { withConsole } from './console.js';
import { Table } from './table.js';

/** Its seed follows from the last, so one seed repeats a whole evening. */
function rematchOf(story: Story): Sitting {
  const { setup } = story.sitting;
  const seed = newSeed(randomStream(setup.seed, 'rematch'));
  return sitDown({ ...setup, seed, earlierWinnings: story.totalWinnings() });
}

function farewell({ match }: Sitting, file: SaveFile): string[] {
  const saved = `The game is saved in ${escaped(file.path)}`;
  return match.status === 'unfinished' ? [saved, `To go on: ${file.resumeCommand}`] : [saved];
}

export async function playAtTable(
  first: Sitting,
  options: SessionOptions,
  firstFile?: SaveFile,
): Promise<void> {
  let story = await storyOf(first, options);
  let file = firstFile;
  try {
    await withConsole(options, async (terminal) => {
      while ((await new Table(terminal, story, options.maxTurns, file).play()) === 'rematch') {
        story = await storyOf(rematchOf(story), options);
        file?.release();
        file &&= await newAutomaticSave();
      }
    });
  } finally {
    if (file?.isAutomatic) pruneFinishedSaves();
    if (file?.holds(story.sitting)) await writeLines(farewell(story.sitting, file));
  }
}
