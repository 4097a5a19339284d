import type { Known } from '../catalog/games.js';
import { Autosave } from '../node/saves/autosave.js';
import type { SaveFile } from '../node/saves/save-file.js';
import { pruneFinishedSaves } from '../node/saves/save-folder.js';
import { play } from '../play/loop.js';
import { Referee } from '../play/referee.js';
import type { Table } from '../play/table.js';
import { writeLines, type PlayMode } from '../terminal/appearance.js';
import { HostCommands } from '../terminal/hosting/host-commands.js';
import { PromptFrontEnd } from '../terminal/play/prompt-front-end.js';
import { withPrompts } from '../terminal/play/prompts.js';
import { resumeCommand } from '../terminal/suggested-commands.js';
import type { Hosted } from './start-play.js';

/** However the game ends, even by a signal, it says where it is saved. */
export async function playWithPrompts(
  table: Table<Known>,
  mode: PlayMode,
  file?: SaveFile,
  hosted?: Hosted,
): Promise<void> {
  const autosave = file && new Autosave(file, resumeCommand);
  const sayFarewell = (): void => void writeLines(autosave?.farewell ?? []);
  process.on('exit', sayFarewell);
  try {
    await withPrompts(mode.appearance, (prompts) => {
      const host = hosted && new HostCommands(prompts, hosted.room, hosted.invitation);
      return play(
        new Referee(table, mode.maxTurns, autosave, hosted?.room),
        new PromptFrontEnd(prompts, mode, host),
      );
    });
  } finally {
    process.off('exit', sayFarewell);
    sayFarewell();
    if (autosave?.file.isAutomatic) pruneFinishedSaves();
  }
}
