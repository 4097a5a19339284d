/** One game's hold on its save file. */
import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Match } from '../../engine/match.js';
import { Document } from '../../format/document.js';
import { isFinishedSave, isSave, readSave, savePieces, type Sitting } from '../../games/save.js';
import { escaped } from '../../text/printable.js';
import { UserError } from '../../user-error.js';
import { commandLine } from '../command-line.js';
import { lock, type Release } from './lock.js';
import { causeOf, MEGABYTE, readLimited } from './read.js';
import { clearDrafts, writeWhole } from './write.js';

const MOST_MEGABYTES = 64;

const documentAt = (file: string): Document =>
  new Document(readLimited(file, MOST_MEGABYTES), file);

export const loadSave = (file: string): Sitting => readSave(documentAt(file));

/** What a file holds, without playing it through. */
export function contentsOf(file: string): 'finished' | 'unfinished' | 'other' {
  try {
    if (!statSync(file).isFile()) return 'other';
    const document = documentAt(file);
    if (!isSave(document)) return 'other';
    return isFinishedSave(document) ? 'finished' : 'unfinished';
  } catch {
    return 'other';
  }
}

const progressOf = ({ inputs, turns }: Match): number => inputs.length + turns;

/** A save that could not be opened again must not replace one that can. */
function* withinLimit(pieces: Iterable<string>): Generator<string> {
  let bytes = 0;
  for (const piece of pieces) {
    bytes += Buffer.byteLength(piece);
    if (bytes > MOST_MEGABYTES * MEGABYTE) {
      throw new Error(`it has outgrown the limit of ${MOST_MEGABYTES} MB`);
    }
    yield piece;
  }
}

export class SaveFile {
  /** Why the last try at saving failed, if it did. */
  failure: string | undefined;
  /** What the file holds. A match only ever grows, since an undo makes a new one. */
  private kept: { match: Match; progress: number } | undefined;

  private constructor(
    readonly path: string,
    readonly release: Release,
    readonly isAutomatic: boolean,
  ) {}

  /** Undefined if another game has the file. */
  static async tryToHold(path: string, isAutomatic: boolean): Promise<SaveFile | undefined> {
    const release = await lock(path);
    if (release) clearDrafts(path);
    return release && new SaveFile(path, release, isAutomatic);
  }

  static async hold(path: string, isAutomatic = false): Promise<SaveFile> {
    const file = await SaveFile.tryToHold(path, isAutomatic);
    if (!file) throw new UserError(`${path} is in use by another game. Leave that one first.`);
    return file;
  }

  /** A new game may replace a finished one, and nothing else. */
  static async forNewGame(path: string): Promise<SaveFile> {
    if (path === '') throw new UserError('--save needs the name of a file.');
    const file = await SaveFile.hold(path);
    const contents = existsSync(path) && contentsOf(path);
    if (contents === 'other') {
      throw new UserError(`${path} exists and is not a saved game. Give --save another name.`);
    }
    if (contents === 'unfinished') {
      throw new UserError(
        `${path} holds an unfinished game. Go on with ${file.resumeCommand}, or give --save another name.`,
      );
    }
    return file;
  }

  get resumeCommand(): string {
    return commandLine('resume', ...(this.isAutomatic ? [] : [this.path]));
  }

  load(): Sitting {
    const sitting = loadSave(this.path);
    this.remember(sitting.match);
    return sitting;
  }

  /** Whether the file has the game as it stands now. */
  holds({ match }: Sitting): boolean {
    return this.kept?.match === match && this.kept.progress === progressOf(match);
  }

  /** Says whether it worked, and never throws, since the game should go on. */
  async keep(sitting: Sitting): Promise<boolean> {
    try {
      if (!this.holds(sitting)) {
        if (this.isAutomatic) mkdirSync(dirname(this.path), { recursive: true });
        await writeWhole(this.path, withinLimit(savePieces(sitting)));
        this.remember(sitting.match);
      }
      this.failure = undefined;
    } catch (error) {
      this.failure = `The game cannot be saved in ${escaped(this.path)}: ${causeOf(error)}.`;
    }
    return this.failure === undefined;
  }

  private remember(match: Match): void {
    this.kept = { match, progress: progressOf(match) };
  }
}
