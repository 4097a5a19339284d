import { existsSync } from 'node:fs';
import { GAMES } from '../../catalog/games.js';
import { chooseSetup } from '../../catalog/setup.js';
import { GameError } from '../../language/errors.js';
import { loadRuleset } from '../../node/rulesets.js';
import type { SaveFile } from '../../node/save-file.js';
import { resumeCommand } from '../command-line.js';
import { requestOf, type SetupOptions } from '../options.js';
import { mannerOf, startPlay, tableFor, type Manner, type PlayOptions } from '../start-play.js';

interface Options extends SetupOptions, PlayOptions {
  save?: string | false;
  /** The program was called with no command. */
  isUnnamed: boolean;
}

/** A new game may replace a finished one, and nothing else. */
async function namedSave(path: string, hasPrompts: boolean): Promise<SaveFile> {
  if (path === '') throw new GameError('save-needs-name');
  const { SaveFile, contentsOf } = await import('../../node/save-file.js');
  const file = await SaveFile.hold(path);
  const contents = existsSync(path) && contentsOf(path);
  if (contents === 'other') throw new GameError('save-over-other-file', { file: path });
  if (contents === 'unfinished') {
    throw new GameError('save-over-unfinished', { file: path, command: resumeCommand(file) });
  }
  const cause = hasPrompts && (await import('../../node/write.js')).obstacleToWriting(path);
  if (cause) throw new GameError('cannot-save', { file: path, cause });
  return file;
}

async function saveFileFor(
  save: Options['save'],
  { hasPrompts }: Manner,
): Promise<SaveFile | undefined> {
  if (typeof save === 'string') return namedSave(save, hasPrompts);
  if (save === false || !hasPrompts) return undefined;
  return (await import('../../node/save-folder.js')).newAutomaticSave();
}

export default async function play(options: Options): Promise<void> {
  const manner = mannerOf(options);
  const file = await saveFileFor(options.save, manner);
  let request = requestOf(options);
  if (manner.hasPrompts && request.players === undefined && request.bots === undefined) {
    const { askSetup } = await import('../setup/questions.js');
    const asksNothing = Object.values({ ...request, amounts: undefined, ...request.amounts }).every(
      (value) => value === undefined,
    );
    const answer = await askSetup(
      request,
      manner.appearance,
      options.isUnnamed && asksNothing && options.save === undefined,
    );
    if ('saved' in answer) {
      const { setup, match } = answer.saved;
      return startPlay(await tableFor(manner, setup, match), manner, answer.file);
    }
    request = answer;
  }
  const setup = chooseSetup(GAMES, loadRuleset(request.source), request);
  await startPlay(await tableFor(manner, setup), manner, file);
}
