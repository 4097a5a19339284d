/** Runs a game: the computer's turns, undo, hand-over, judging and rematches. */
import type { Changes } from '../base/changes.js';
import { inSlices } from '../base/work.js';
import type { Saved } from '../catalog/save.js';
import type { Setup } from '../catalog/setup.js';
import type { Types } from '../engine/game.js';
import { undone } from '../engine/history.js';
import type { Step } from '../engine/match.js';
import { say } from '../language/say.js';
import type { GameInProgress, News } from './loop.js';
import { requestAt, type Reply, type Request } from './requests.js';
import type { Table } from './table.js';

export interface Saver<T extends Types> {
  /** Never throws. It may give a sentence for the players, when saving has begun to fail. */
  keep(saved: Saved<T>): Promise<string | void>;
  readonly warning?: string;
}

/** The seats on other machines. */
export interface Guests<T extends Types> {
  readonly changes: Changes;
  readonly warning: string | undefined;
  /** The guest whose turn it is, if it is one's. */
  readonly awaited?: { name: string; standing: string };
  /** The seats that are nobody's but the computer's. */
  readonly vacantSeats: number[];
  /** What differs in a rematch with guests. */
  readonly rematchSetup: Partial<Setup<T>>;
  /** These three are held back until `publish`. */
  tellTable(table: Table<T>, isUndo: boolean): void;
  tellStep(step: Step<T>): void;
  tellAnswer(): void;
  publish(): void;
  /** What a guest has asked for, if anything. */
  takeReply(): Move | undefined;
}

type Move = Exclude<Reply, string>;

export class Referee<T extends Types> implements GameInProgress<T> {
  saveSize = 0;
  private readonly news: News<T>[] = [];
  private isAnswerShown = false;

  constructor(
    private table: Table<T>,
    private readonly maxTurns = Infinity,
    private readonly saver?: Saver<T>,
    private readonly guests?: Guests<T>,
  ) {
    this.showTable(false);
  }

  get changes(): Changes | undefined {
    return this.guests?.changes;
  }

  get isAsking(): boolean {
    return this.hasStopped || !this.guests?.awaited;
  }

  get warning(): string | undefined {
    return [this.saver?.warning, this.guests?.warning].filter(Boolean).join('; ') || undefined;
  }

  /** A guest's move is played only once all before it has been shown. */
  next(): News<T> | undefined {
    const move = this.news.length === 0 && !this.hasStopped && this.guests?.takeReply();
    if (move) this.play(move);
    return this.news.shift();
  }

  request(): Request<T> {
    if (this.hasStopped) return { kind: 'ending' };
    const guest = this.guests?.awaited;
    if (!guest) return requestAt(this.table.match, this.isAnswerShown);
    const words = say.guest.waitingFor({ name: guest.name, isAway: guest.standing !== 'here' });
    return { kind: 'wait', seat: this.table.names.indexOf(guest.name), words };
  }

  act(
    reply: Exclude<Reply, 'leave'>,
    breathe = (): Promise<void> => Promise.resolve(),
  ): Promise<void> | void {
    if (typeof reply === 'object') return this.play(reply);
    if (reply === 'undo') return this.undo(breathe);
    if (reply === 'show-answer') {
      this.isAnswerShown = true;
      return this.guests?.tellAnswer();
    }
    this.table = this.table.rematch(this.guests?.rematchSetup);
    this.showTable(false);
  }

  async save(): Promise<void> {
    const failure = await this.saver?.keep(this.table);
    this.saveSize = 0;
    this.guests?.publish();
    if (failure) this.tell(`${failure} ${say.save.playsOn()}`);
  }

  private get hasStopped(): boolean {
    const { need, turns } = this.table.match;
    return need.kind === 'over' || turns >= this.maxTurns;
  }

  private play(move: Move): void {
    const { match } = this.table;
    if (!('changeHands' in move)) {
      return this.showStep(move.input ? match.apply(move.input) : match.advance());
    }
    // Going through the inputs again would take missed turns first, so they come first now.
    while (match.need.kind === 'pass') this.showStep(match.advance());
    const seat = move.changeHands;
    if (match.status !== 'unfinished') return;
    this.showStep(match.apply(match.isBot(seat) ? { takeOver: seat } : { handOver: seat }));
  }

  private async undo(breathe: () => Promise<void>): Promise<void> {
    const { table, guests } = this;
    // Guests have been told the seed, so they would know every roll.
    if (guests && table.match.status !== 'unfinished') return this.tell(say.host.noUndo());
    const earlier = await inSlices(undone(table.match, guests?.vacantSeats), breathe);
    if (!earlier) return this.tell(say.prompt.nothingToUndo());
    table.match = earlier;
    this.showTable(true);
    this.tell(say.prompt.undone({ name: table.names[earlier.player]! }));
  }

  private showTable(isUndo: boolean): void {
    this.isAnswerShown = false;
    this.guests?.tellTable(this.table, isUndo);
    this.news.push({ kind: 'table', table: this.table });
  }

  private showStep(step: Step<T>): void {
    this.isAnswerShown = false;
    if (this.saver) this.saveSize = this.table.match.inputs.length;
    this.guests?.tellStep(step);
    this.news.push({ kind: 'step', step });
  }

  private tell(text: string): void {
    this.news.push({ kind: 'notice', text });
  }
}
