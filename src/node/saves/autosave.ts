import { rm } from 'node:fs/promises';
import { escaped } from '../../base/text.js';
import type { Known } from '../../catalog/games.js';
import type { Saved } from '../../catalog/save.js';
import type { Hosting } from '../../catalog/setup.js';
import { say } from '../../language/say.js';
import type { Saver } from '../../play/referee.js';
import type { SaveFile } from './save-file.js';
import { newAutomaticSave, spareSaves } from './save-folder.js';

/** Keeps people's game in its file or, for as long as that fails, wherever else it can. */
export class Autosave implements Saver<Known> {
  private spares: SaveFile[] = [];
  /** The file that has the game as it was last kept. */
  private holder: SaveFile | undefined;
  /** The spare that was written last, to remove once the game is kept somewhere else. */
  private spare: SaveFile | undefined;
  private saved: Saved<Known> | undefined;
  private earlierFailures: string[] = [];

  constructor(
    public file: SaveFile,
    private readonly resumeCommand: (file: SaveFile, hosting?: Hosting) => string,
  ) {}

  async keep(saved: Saved<Known>): Promise<string | void> {
    const sharesFile = !this.file.isAutomatic && saved.setup.series?.games;
    if (this.saved && this.saved.setup.seed !== saved.setup.seed && !sharesFile) {
      await this.beginNewFile();
    }
    const wasFailing = this.file.failure;
    [this.saved, this.holder] = [saved, await this.firstThatKeeps(saved)];
    if (this.holder && this.spare && this.spare !== this.holder) {
      await rm(this.spare.path, { force: true }).catch(() => {});
    }
    if (this.holder) this.spare = this.holder === this.file ? undefined : this.holder;
    if (!wasFailing) return this.file.failure;
  }

  get warning(): string | undefined {
    if (!this.file.failure) return undefined;
    return this.holder ? say.save.elsewhere() : say.save.nowhere();
  }

  /** Where the game is, and how to go on with it. */
  get farewell(): string[] {
    const { holder, file, saved } = this;
    const failures = [...this.earlierFailures, ...(file.failure ? [file.failure] : [])];
    if (!holder) return file.failure ? [...failures, say.save.lost()] : failures;
    const goOn = say.save.goOn({ command: this.resumeCommand(holder, saved!.setup.hosting) });
    const where = say.save.where({ file: escaped(holder.path) });
    return [...failures, where, ...(saved!.match.isOver ? [] : [goOn])];
  }

  /** A rematch has a file of its own, unless a series of a set length was given a file by name. */
  private async beginNewFile(): Promise<void> {
    if (this.warning) this.earlierFailures = this.farewell;
    for (const file of [this.file, ...this.spares.splice(0)]) file.release();
    [this.file, this.spare] = [await newAutomaticSave(), undefined];
  }

  private async firstThatKeeps(saved: Saved<Known>): Promise<SaveFile | undefined> {
    if (await this.file.keep(saved)) return this.file;
    if (this.spares.length === 0) this.spares = await spareSaves();
    for (const spare of this.spares) if (await spare.keep(saved)) return spare;
    return undefined;
  }
}
