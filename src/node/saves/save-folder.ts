/** The folder of automatic saves. */
import { randomBytes } from 'node:crypto';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import envPaths from 'env-paths';
import type { Known } from '../../catalog/games.js';
import type { Saved } from '../../catalog/save.js';
import { GameError } from '../../language/errors.js';
import { contentsOf, holdsQuiz, SaveFile } from './save-file.js';

const FINISHED_TO_KEEP = 10;
/** Beyond those, for their marks. */
const QUIZZES_TO_KEEP = 100;
const AUTOMATIC_NAME = /^\d{4}-\d\d-\d\d-[0-9a-f]{8}\.json$/;

export function saveFolder(): string {
  // env-paths calls Linux's state folder "log". Elsewhere, logs get cleared out.
  const { log, data } = envPaths('game-of-the-goose', { suffix: '' });
  return ['darwin', 'win32'].includes(process.platform) ? data : log;
}

export function newestFirst(): { path: string; time: number }[] {
  try {
    return readdirSync(saveFolder())
      .filter((name) => AUTOMATIC_NAME.test(name))
      .map((name) => join(saveFolder(), name))
      .map((path) => ({ path, time: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

/** Unfinished games are never removed. */
export function pruneFinishedSaves(): void {
  const finished = newestFirst().filter(({ path }) => contentsOf(path) === 'finished');
  try {
    let quizzes = 0;
    for (const { path } of finished.slice(FINISHED_TO_KEEP)) {
      if (!holdsQuiz(path) || ++quizzes > QUIZZES_TO_KEEP) rmSync(path);
    }
  } catch {
    // A folder that cannot be tidied is no reason to stop a game.
  }
}

const newName = (): string =>
  `${new Date().toISOString().slice(0, 10)}-${randomBytes(4).toString('hex')}.json`;

export const newAutomaticSave = (): Promise<SaveFile> =>
  SaveFile.hold(join(saveFolder(), newName()), true);

/** Places to keep a game whose own file fails, the best first. */
export async function spareSaves(): Promise<SaveFile[]> {
  const elsewhere = [homedir(), tmpdir()].map((folder) => join(folder, `goose-${newName()}`));
  return Promise.all([newAutomaticSave(), ...elsewhere.map((path) => SaveFile.hold(path))]);
}

export interface Unfinished {
  file: SaveFile;
  saved: Saved<Known>;
}

/** Passes over games that are being played, and tells of saves that do not open. */
export async function latestUnfinished(
  tell: (fault: string) => void,
): Promise<Unfinished | undefined> {
  let isAnyInUse = false;
  for (const { path } of newestFirst()) {
    if (contentsOf(path) === 'finished') continue;
    const file = await SaveFile.tryToHold(path, true);
    isAnyInUse ||= !file;
    try {
      if (file) return { file, saved: file.load() };
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      file?.release();
      tell(error.message);
    }
  }
  if (isAnyInUse) throw new GameError('latest-in-use');
  return undefined;
}
