import { setImmediate as breathe } from 'node:timers/promises';
import type { Known } from '../../catalog/games.js';
import { say } from '../../language/say.js';
import type { SaveFile } from '../../node/saves/save-file.js';
import type { Table } from '../../play/table.js';
import { warn, write } from '../appearance.js';

const BATCH = { characters: 1 << 17, milliseconds: 250 };
/** A save costs more as the game grows, so batches grow with it and the total stays linear. */
const GROWTH = { charactersPerInput: 64, most: 1 << 26, timesTheSave: 10 };
const BREATH_MILLISECONDS = 20;

/** Output goes in batches, each after the game is saved, so the save is never behind it. */
export class Output {
  /** How long the last save took. */
  saveMilliseconds = 0;

  private pending = '';
  private readonly waiting: Buffer[] = [];
  private size = 0;
  private lastFlush = performance.now();
  private lastBreath = this.lastFlush;
  private hasComplained = false;

  constructor(
    private readonly saving?: { table: Table<Known>; file: SaveFile },
    private readonly onSaved?: () => void,
  ) {}

  add(lines: readonly string[]): void {
    for (const line of lines) this.pending += `${line}\n`;
  }

  get needsAttention(): boolean {
    return (
      this.pending.length > BATCH.characters ||
      performance.now() - this.lastBreath > BREATH_MILLISECONDS
    );
  }

  /** Lets signals be heard, and sends the batch if it is full or old. */
  async attend(): Promise<void> {
    const { saving } = this;
    const unsaved =
      saving && !saving.file.holds(saving.table) ? saving.table.match.inputs.length : 0;
    const room = Math.min(unsaved * GROWTH.charactersPerInput, GROWTH.most);
    const patience = unsaved && GROWTH.timesTheSave * this.saveMilliseconds;
    this.gather();
    const isDue =
      this.size > Math.max(BATCH.characters, room) ||
      performance.now() - this.lastFlush > Math.max(BATCH.milliseconds, patience);
    if (isDue) await this.flush();
    await breathe();
    this.lastBreath = performance.now();
  }

  async flush(): Promise<void> {
    const { file, table } = this.saving ?? {};
    if (file && table && !file.holds(table)) {
      const start = performance.now();
      if (!(await file.keep(table)) && !this.hasComplained) {
        this.hasComplained = true;
        warn(`${file.failure} ${say.save.playsOn()}`);
      }
      this.saveMilliseconds = performance.now() - start;
    }
    this.onSaved?.();
    this.gather();
    this.size = 0;
    for (const piece of this.waiting.splice(0)) {
      await write(piece);
      await breathe();
    }
    this.lastFlush = performance.now();
  }

  private gather(): void {
    if (this.pending) this.waiting.push(Buffer.from(this.pending));
    this.size += this.pending.length;
    this.pending = '';
  }
}
