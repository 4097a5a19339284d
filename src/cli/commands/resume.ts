import type { Known } from '../../catalog/games.js';
import type { Saved } from '../../catalog/save.js';
import { GameError } from '../../language/errors.js';
import { SaveFile } from '../../node/save-file.js';
import { latestUnfinished, saveFolder } from '../../node/save-folder.js';
import { saveNamed } from '../../node/save-list.js';
import { commandLine } from '../command-line.js';
import { mannerOf, startPlay, tableFor, type PlayOptions } from '../start-play.js';
import { warn } from '../terminal.js';

async function savedIn(path: string | undefined): Promise<{ file: SaveFile; saved: Saved<Known> }> {
  if (path !== undefined) {
    const file = await SaveFile.hold(saveNamed(path));
    return { file, saved: file.load() };
  }
  const latest = await latestUnfinished(warn);
  if (latest) return latest;
  throw new GameError('nothing-to-resume', { folder: saveFolder(), command: commandLine('play') });
}

export default async function resume(
  path: string | undefined,
  options: PlayOptions,
): Promise<void> {
  const manner = mannerOf(options);
  const { file, saved } = await savedIn(path);
  await startPlay(await tableFor(manner, saved.setup, saved.match), manner, file);
}
