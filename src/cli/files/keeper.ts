import { rm } from 'node:fs/promises';
import type { Sitting } from '../../games/save.js';
import { escaped } from '../../text/printable.js';
import type { SaveFile } from './save-file.js';
import { spareSaves } from './save-folder.js';

/** Keeps people's game in its file or, for as long as that fails, wherever else it can. */
export class Keeper {
  private spares: SaveFile[] = [];
  /** The file that has the game as it was last kept. */
  private holder: SaveFile | undefined;
  /** The spare that was written last, to remove once the game is kept somewhere else. */
  private spare: SaveFile | undefined;
  private isFinished = false;

  constructor(readonly file: SaveFile) {}

  async keep(sitting: Sitting): Promise<void> {
    this.holder = await this.firstThatKeeps(sitting);
    this.isFinished = sitting.match.status !== 'unfinished';
    if (this.holder && this.spare && this.spare !== this.holder) {
      await rm(this.spare.path, { force: true }).catch(() => {});
    }
    if (this.holder) this.spare = this.holder === this.file ? undefined : this.holder;
  }

  /** To stand on the screen while saving fails. */
  get mark(): string | undefined {
    if (!this.file.failure) return undefined;
    return this.holder ? 'SAVED ELSEWHERE' : 'NOT SAVED';
  }

  /** Where the game is, and how to go on with it. */
  get farewell(): string[] {
    const { holder, file } = this;
    const failure = file.failure ? [file.failure] : [];
    if (!holder) {
      return file.failure
        ? [...failure, 'The game is not saved as it stands: no other place would take it.']
        : [];
    }
    const saved = `The game is saved in ${escaped(holder.path)}`;
    return [...failure, saved, ...(this.isFinished ? [] : [`To go on: ${holder.resumeCommand}`])];
  }

  release(): void {
    for (const file of [this.file, ...this.spares]) file.release();
  }

  private async firstThatKeeps(sitting: Sitting): Promise<SaveFile | undefined> {
    if (await this.file.keep(sitting)) return this.file;
    if (this.spares.length === 0) this.spares = await spareSaves();
    for (const spare of this.spares) if (await spare.keep(sitting)) return spare;
    return undefined;
  }
}
