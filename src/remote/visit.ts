/**
 * The guest's side, for a terminal and a browser alike. What the host reports waits here until it
 * is asked for, so the table never runs ahead of what has been shown.
 */
import type { Games } from '../catalog/ruleset.js';
import type { Types } from '../engine/game.js';
import type { Input } from '../engine/match.js';
import { GameError } from '../language/errors.js';
import { Changes } from '../base/changes.js';
import { Connection, type Dial } from './connection.js';
import { Mirror, type News, type TableReport } from './mirror.js';
import { PROTOCOL, readFromHost, shortened, type Sent } from './protocol.js';

export type Greeting = Omit<Sent<'hello'>, 'type' | 'protocol'>;

/** Why a visit is over. With `older` and `newer`, it is the host that is so. */
export type Farewell = Exclude<Sent<'bye'>['reason'], 'protocol'> | 'older' | 'newer' | 'garbled';

/** With more inputs than this to show, acting them out would keep everyone waiting. */
const MOST_BEHIND = 8;

export class Visit<T extends Types> {
  readonly changes = new Changes();
  readonly mirror: Mirror<T>;
  readonly connection: Connection;
  /** Once welcomed: the guest's name at the table and their token, unless they watch. */
  welcome?: Sent<'welcome'>;
  company: Omit<Sent<'company'>, 'type'> = { names: [], away: [] };
  isLost = false;
  /** Whether the host has sent its table since this connection began. */
  isInPlay = false;
  farewell?: Farewell;

  private readonly reports: TableReport[] = [];
  private following?: Iterator<News<T>, void>;
  private answered?: number;

  constructor(
    games: Games<T>,
    dial: Dial,
    /** What to say on the next connection. */
    private greeting: Greeting,
  ) {
    this.mirror = new Mirror(games);
    this.connection = new Connection(dial, {
      onOpen: () => {
        const name = this.greeting.name && shortened(this.greeting.name);
        this.isInPlay = false;
        this.connection.send({ type: 'hello', protocol: PROTOCOL, ...this.greeting, name });
      },
      onText: (text) => {
        const message = readFromHost(text);
        // A beat only keeps the connection alive, and is no reason to draw anything again.
        if (message?.type === 'beat') return;
        this.hear(message);
        this.changes.announce();
      },
      onLost: () => {
        this.isLost = true;
        this.changes.announce();
      },
    });
    this.connection.open();
  }

  get hasNews(): boolean {
    return this.following !== undefined || this.reports.length > 0;
  }

  get isBehind(): boolean {
    return this.reports.length + this.mirror.inputsLeft > MOST_BEHIND;
  }

  /** Whether the host waits for this guest, who has seen all there is and has not yet answered. */
  get isAsked(): boolean {
    const { table, state } = this.mirror;
    const isReady = this.isInPlay && !this.isLost && !this.farewell && !this.hasNews;
    return (
      isReady &&
      this.answered !== state &&
      !!table &&
      table.awaitedName !== undefined &&
      table.awaitedName === this.welcome?.name
    );
  }

  /** Makes the next change to the mirror, if one is waiting. */
  next(): News<T> | undefined {
    try {
      while (this.hasNews) {
        const { value } = (this.following ??= this.mirror.follow(this.reports.shift()!)).next();
        if (value) return value;
        this.following = undefined;
      }
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      [this.following, this.reports.length] = [undefined, 0];
      this.end('garbled');
    }
    return undefined;
  }

  /** With no input, asks for the seeded roll or the computer's choice. */
  answer(input?: Input): void {
    if (!this.isAsked) return;
    this.answered = this.mirror.state;
    this.connection.send({
      type: 'input',
      state: this.answered,
      input: input as Sent<'input'>['input'],
    });
  }

  /** Whether there is a seat that `askForSeat` might bring back. */
  get hasLostSeat(): boolean {
    const { farewell, isLost, welcome } = this;
    if (farewell || isLost) return farewell === 'replaced';
    return welcome?.role === 'computer' || welcome?.role === 'taken';
  }

  askForSeat(): void {
    this.greeting.isAutomatic = false;
    this.connection.open();
  }

  /** Before play this frees the seat. Afterwards it is kept. */
  leave(): void {
    if (this.welcome && !this.isLost) this.connection.send({ type: 'leave' });
    this.connection.close();
  }

  private hear(message: Exclude<ReturnType<typeof readFromHost>, Sent<'beat'>>): void {
    if (!message) return this.end('garbled');
    switch (message.type) {
      case 'foreign':
        return this.end(message.protocol < PROTOCOL ? 'older' : 'newer');
      case 'bye':
        return this.end(message.reason === 'protocol' ? 'garbled' : message.reason);
      case 'welcome':
        [this.welcome, this.isLost] = [message, false];
        this.farewell = this.answered = undefined;
        this.greeting = {
          name: message.name ?? this.greeting.name,
          token: message.token ?? this.greeting.token,
          watches: message.role === 'watching',
          isAutomatic: message.role !== 'asking',
        };
        return this.connection.trust();
      case 'company':
        this.company = message;
        return;
      case 'refused':
        if (message.reason === 'illegal') this.answered = undefined;
        return;

      default:
        if (message.type === 'table') [this.isInPlay, this.answered] = [true, undefined];
        this.reports.push(message);
    }
  }

  private end(farewell: Farewell): void {
    this.farewell = farewell;
    this.connection.close();
  }
}
