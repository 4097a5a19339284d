/** A game at the table, and any rematches after it. */
import { newSeed, randomStream } from '../../engine/random.js';
import { sitDown, type Sitting } from '../../games/save.js';
import type { Story } from '../../games/story.js';
import { Keeper } from '../files/keeper.js';
import type { SaveFile } from '../files/save-file.js';
import { newAutomaticSave, pruneFinishedSaves } from '../files/save-folder.js';
import { storyOf, type SessionOptions } from '../session.js';
import { withConsole } from './console.js';
import { Table } from './table.js';

/** Its seed follows from the last, so one seed repeats a whole evening. */
function rematchOf(story: Story): Sitting {
  const { setup } = story.sitting;
  const seed = newSeed(randomStream(setup.seed, 'rematch'));
  return sitDown({ ...setup, seed, earlierWinnings: story.totalWinnings() });
}

export async function playAtTable(
  first: Sitting,
  options: SessionOptions,
  firstFile?: SaveFile,
): Promise<void> {
  let story = await storyOf(first, options);
  let keeper = firstFile && new Keeper(firstFile);
  const earlierFailures: string[] = [];
  const sayFarewell = (): void => {
    for (const line of [...earlierFailures, ...(keeper?.farewell ?? [])]) {
      process.stdout.write(`${line}\n`);
    }
  };
  process.on('exit', sayFarewell);
  try {
    await withConsole(options, async (terminal) => {
      while ((await new Table(terminal, story, options.maxTurns, keeper).play()) === 'rematch') {
        story = await storyOf(rematchOf(story), options);
        if (keeper?.mark) earlierFailures.push(...keeper.farewell);
        keeper?.release();
        keeper &&= new Keeper(await newAutomaticSave());
      }
    });
  } finally {
    process.off('exit', sayFarewell);
    sayFarewell();
    if (keeper?.file.isAutomatic) pruneFinishedSaves();
  }
}
