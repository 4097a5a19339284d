import { rm } from 'node:fs/promises';
import { escaped } from '../../base/text.js';
import type { Known } from '../../catalog/games.js';
import type { Saved } from '../../catalog/save.js';
import type { Hosting } from '../../catalog/setup.js';
import { say } from '../../language/say.js';
import type { SaveFile } from './save-file.js';
import { spareSaves } from './save-folder.js';
import { resumeCommand } from '../../terminal/suggested-commands.js';

/** Keeps people's game in its file or, for as long as that fails, wherever else it can. */
export class Autosave {
  private spares: SaveFile[] = [];
  /** The file that has the game as it was last kept. */
  private holder: SaveFile | undefined;
  /** The spare that was written last, to remove once the game is kept somewhere else. */
  private spare: SaveFile | undefined;
  private isFinished = false;
  private hosting: Hosting | undefined;

  constructor(readonly file: SaveFile) {}

  async keep(saved: Saved<Known>): Promise<void> {
    this.holder = await this.firstThatKeeps(saved);
    this.hosting = saved.setup.hosting;
    this.isFinished = saved.match.status !== 'unfinished';
    if (this.holder && this.spare && this.spare !== this.holder) {
      await rm(this.spare.path, { force: true }).catch(() => {});
    }
    if (this.holder) this.spare = this.holder === this.file ? undefined : this.holder;
  }

  /** To stand on the screen while saving fails. */
  get mark(): string | undefined {
    if (!this.file.failure) return undefined;
    return this.holder ? say.save.elsewhere() : say.save.nowhere();
  }

  /** Where the game is, and how to go on with it. */
  get farewell(): string[] {
    const { holder, file } = this;
    const failure = file.failure ? [file.failure] : [];
    if (!holder) return file.failure ? [...failure, say.save.lost()] : [];
    const goOn = this.isFinished
      ? []
      : [say.save.goOn({ command: resumeCommand(holder, this.hosting) })];
    return [...failure, say.save.where({ file: escaped(holder.path) }), ...goOn];
  }

  release(): void {
    for (const file of [this.file, ...this.spares]) file.release();
  }

  private async firstThatKeeps(saved: Saved<Known>): Promise<SaveFile | undefined> {
    if (await this.file.keep(saved)) return this.file;
    if (this.spares.length === 0) this.spares = await spareSaves();
    for (const spare of this.spares) if (await spare.keep(saved)) return spare;
    return undefined;
  }
}
