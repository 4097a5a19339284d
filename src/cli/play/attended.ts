import type { Known } from '../../catalog/games.js';
import type { SaveFile } from '../../node/save-file.js';
import { newAutomaticSave, pruneFinishedSaves } from '../../node/save-folder.js';
import { Commentary } from '../../table/commentary.js';
import type { Table } from '../../table/table.js';
import type { Manner } from '../start-play.js';
import { withConsole } from './console.js';
import { Keeper } from './keeper.js';
import { Prompter } from './prompter.js';

/** What differs when there are guests. */
export interface Company {
  prompterFor(...parts: ConstructorParameters<typeof Prompter>): Prompter;
  rematch(table: Table<Known>): Promise<Table<Known>>;
}

const NO_GUESTS: Company = {
  prompterFor: (...parts) => new Prompter(...parts),
  rematch: (table) => table.rematch(),
};

/** A match with people at the keys, and any rematches after it. */
export async function playAttended(
  first: Table<Known>,
  manner: Manner,
  firstFile?: SaveFile,
  company = NO_GUESTS,
): Promise<void> {
  let keeper = firstFile && new Keeper(firstFile);
  const earlierFailures: string[] = [];
  const sayFarewell = (): void => {
    for (const line of [...earlierFailures, ...(keeper?.farewell ?? [])]) {
      process.stdout.write(`${line}\n`);
    }
  };
  process.on('exit', sayFarewell);
  try {
    await withConsole(manner.appearance, async (terminal) => {
      for (let table = first; ; table = await company.rematch(table)) {
        const prompter = company.prompterFor(
          terminal,
          await Commentary.of(table),
          manner.maxTurns,
          keeper,
        );
        if ((await prompter.play()) === 'leave') return;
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
