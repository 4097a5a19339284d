/** The host's side, apart from any socket: it lets guests in, checks their inputs, and tells them all. */
import { canShow } from '../engine/dice.js';
import type { Types } from '../engine/game.js';
import type { Table } from '../table/table.js';
import { Broadcast } from './broadcast.js';
import { Changes } from './changes.js';
import type { Guest, GuestList } from './guest-list.js';
import { PROTOCOL, readFromGuest, type FromHost, type Sent } from './protocol.js';

/** One connection. */
export interface GuestLine {
  /** A whole game may be long, so the line has to allow for it. */
  send(text: string, isWholeGame?: boolean): void;
  close(): void;
}

type Reason<Type extends 'bye' | 'refused'> = Sent<Type>['reason'];

export class Room<T extends Types> {
  /** Called when someone comes or goes, or an input is waiting. */
  readonly changes = new Changes();
  /** Those who have said hello. A watcher is no guest. */
  private readonly lines = new Map<GuestLine, Guest | undefined>();
  private broadcast?: Broadcast<T>;
  /** Goes up with every change to the table, an undo and a rematch too. */
  private state = 0;
  private waiting?: Sent<'input'>;

  constructor(readonly list: GuestList) {}

  get watchers(): number {
    return [...this.lines.values()].filter((guest) => !guest).length;
  }

  /** The guest whom the table waits for, if it does. */
  get awaited(): Guest | undefined {
    return this.list.named(this.broadcast?.table.awaitedName);
  }

  /** Begins play, or a rematch. */
  seat(table: Table<T>): void {
    const showWhole = (isUndo: boolean): void => {
      this.broadcast = new Broadcast(table);
      this.tell([this.broadcast.whole(this.nextState(), isUndo)]);
    };
    this.list.isClosed = true;
    table.subscribe({
      onStep: (step) => this.tell(this.broadcast!.step(step, this.nextState())),
      onUndo: () => showWhole(true),
    });
    showWhole(false);
  }

  /** Plays a guest's input, if one is waiting. The host does so when it is ready to show it. */
  takeInput(): boolean {
    const { waiting, broadcast } = this;
    if (!waiting || !broadcast) return false;
    const { table } = broadcast;
    if (waiting.input) table.submit(table.names.indexOf(this.awaited!.name), waiting.input);
    else table.advance();
    return true;
  }

  showAnswer(): void {
    this.tell(this.broadcast?.answer() ?? []);
  }

  /** Says whether the message was a greeting or an input that has been accepted. */
  hear(line: GuestLine, sent: string): boolean {
    const message = readFromGuest(sent);
    const hasGreeted = this.lines.has(line);
    if (message?.type === 'foreign') this.dismiss(line, 'protocol');
    else if (!message || hasGreeted === (message.type === 'hello')) this.dismiss(line, 'limit');
    else if (message.type === 'input') return this.consider(line, message);
    else if (message.type === 'hello') return this.greet(line, message);
    else {
      const guest = this.lines.get(line);
      if (guest && !this.list.isClosed) this.remove(guest);
      else this.dismiss(line, 'left');
    }
    return false;
  }

  /** For a connection that has gone. Its seat is kept. */
  drop(line: GuestLine): void {
    const guest = this.lines.get(line);
    this.lines.delete(line);
    if (guest?.standing !== 'here') return;
    guest.standing = 'away';
    this.tellCompany();
  }

  dismiss(line: GuestLine, reason: Reason<'bye'>): void {
    this.tell([{ type: 'bye', protocol: PROTOCOL, reason }], [line]);
    line.close();
    this.drop(line);
  }

  remove(guest: Guest): void {
    this.list.remove(guest);
    for (const line of this.linesOf(guest)) this.dismiss(line, 'removed');
    this.tellCompany();
  }

  close(): void {
    const lines = [...this.lines.keys()];
    this.lines.clear();
    for (const line of lines) this.dismiss(line, 'left');
  }

  private linesOf(guest: Guest): GuestLine[] {
    return [...this.lines].flatMap(([line, whose]) => (whose === guest ? [line] : []));
  }

  private nextState(): number {
    this.waiting = undefined;
    return ++this.state;
  }

  private greet(line: GuestLine, hello: Sent<'hello'>): true {
    const guest = this.list.admit(hello);
    for (const earlier of guest ? this.linesOf(guest) : []) {
      this.lines.delete(earlier);
      this.dismiss(earlier, 'replaced');
    }
    this.lines.set(line, guest);
    this.tell(
      [{ type: 'welcome', protocol: PROTOCOL, name: guest?.name, token: guest?.token }],
      [line],
    );
    this.tellCompany(guest ? undefined : [line]);
    if (this.broadcast) this.tell([this.broadcast.whole(this.state)], [line]);
    return true;
  }

  private consider(line: GuestLine, message: Sent<'input'>): boolean {
    const reason = this.objectionTo(message, this.lines.get(line));
    if (reason) this.tell([{ type: 'refused', state: message.state, reason }], [line]);
    else {
      this.waiting = message;
      this.changes.announce();
    }
    return !reason;
  }

  private objectionTo(
    { state, input }: Sent<'input'>,
    guest?: Guest,
  ): Reason<'refused'> | undefined {
    if (!this.broadcast || state !== this.state) return 'stale';
    if (!guest || guest !== this.awaited) return 'out-of-turn';
    if (this.waiting) return 'repeated';
    const { match, setup } = this.broadcast.table;
    const { need, awaitsTypedRoll } = match;
    const isLegal = Array.isArray(input)
      ? awaitsTypedRoll && canShow(setup.rules.dice, input)
      : input === undefined
        ? !awaitsTypedRoll
        : need.kind === 'choice' &&
          need.choices.some((choice) => setup.game.keyOf(choice) === input);
    return isLegal ? undefined : 'illegal';
  }

  private tellCompany(lines?: GuestLine[]): void {
    const { names, away } = this.list;
    this.tell([{ type: 'company', names, away }], lines);
    this.changes.announce();
  }

  private tell(messages: readonly FromHost[], lines = [...this.lines.keys()]): void {
    for (const message of messages) {
      const text = JSON.stringify(message);
      for (const line of lines) line.send(text, message.type === 'table');
    }
  }
}
