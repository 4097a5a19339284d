import type { Known } from '../../catalog/games.js';
import type { SaveFile } from '../../node/saves/save-file.js';
import { newAutomaticSave, pruneFinishedSaves } from '../../node/saves/save-folder.js';
import { Commentary } from '../../play/commentary.js';
import type { Table } from '../../play/table.js';
import type { PlayMode } from '../../cli/start-play.js';
import { withConsole } from './console.js';
import { Autosave } from '../../node/saves/autosave.js';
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
  mode: PlayMode,
  firstFile?: SaveFile,
  company = NO_GUESTS,
): Promise<void> {
  let autosave = firstFile && new Autosave(firstFile);
  const earlierFailures: string[] = [];
  const sayFarewell = (): void => {
    for (const line of [...earlierFailures, ...(autosave?.farewell ?? [])]) {
      process.stdout.write(`${line}\n`);
    }
  };
  process.on('exit', sayFarewell);
  try {
    await withConsole(mode.appearance, async (terminal) => {
      for (let table = first; ; table = await company.rematch(table)) {
        const prompter = company.prompterFor(
          terminal,
          await Commentary.of(table),
          mode.maxTurns,
          autosave,
        );
        if ((await prompter.play()) === 'leave') return;
        if (autosave?.mark) earlierFailures.push(...autosave.farewell);
        autosave?.release();
        autosave &&= new Autosave(await newAutomaticSave());
      }
    });
  } finally {
    process.off('exit', sayFarewell);
    sayFarewell();
    if (autosave?.file.isAutomatic) pruneFinishedSaves();
  }
}
