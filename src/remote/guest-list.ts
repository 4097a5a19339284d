/** Who has a seat at a hosted table, or is promised one. */
import { range } from '../base/lists.js';
import { folded, printable } from '../base/text.js';
import { checkedNames } from '../engine/players.js';
import { objectionTo } from '../language/errors.js';
import { say } from '../language/say.js';
import { isSameSecret, newSecret, shortened, type Sent } from './protocol.js';

export interface Guest {
  name: string;
  token: string;
  /** An `offered` seat is one of a saved game, which nobody has come back to yet. */
  standing: 'here' | 'away' | 'offered' | 'removed';
}

export class GuestList {
  /** Once play has begun, nobody gets a seat that is not their own. */
  isClosed = false;

  constructor(
    /** The people at the host's keyboard. */
    readonly locals: readonly string[],
    /** How many guests there is room for. */
    readonly room: number,
    readonly guests: Guest[] = [],
  ) {}

  get names(): string[] {
    return [...this.locals, ...this.guests.map(({ name }) => name)];
  }

  get away(): string[] {
    return this.guests
      .filter(({ standing }) => standing === 'away' || standing === 'offered')
      .map(({ name }) => name);
  }

  get come(): number {
    return this.guests.filter(({ standing }) => standing === 'here' || standing === 'away').length;
  }

  named(name: string | undefined): Guest | undefined {
    return this.guests.find((guest) => guest.name === name);
  }

  /** Nobody, if they are to watch. */
  admit({ name = '', token = '', watches }: Sent<'hello'>): Guest | undefined {
    if (watches) return undefined;
    // A comma would split the name in the command that plays the game again.
    const wished = printable(shortened(name).replaceAll(',', ' '));
    const guest =
      this.guests.find((each) => isSameSecret(each.token, token)) ??
      this.offeredTo(wished) ??
      this.newcomer(wished);
    if (guest) guest.standing = 'here';
    return guest;
  }

  /** Before play, the seat is free again. */
  remove(guest: Guest): void {
    guest.token = newSecret();
    guest.standing = this.isClosed ? 'removed' : 'offered';
    if (!this.isClosed && this.room > 0) this.guests.splice(this.guests.indexOf(guest), 1);
  }

  private offeredTo(name: string): Guest | undefined {
    const offered = this.guests.filter(({ standing }) => standing === 'offered');
    const guest =
      offered.find((each) => folded(each.name) === folded(name)) ??
      (this.isClosed ? undefined : offered[0]);
    if (guest) guest.token = newSecret();
    return guest;
  }

  private newcomer(wished: string): Guest | undefined {
    if (this.isClosed || this.guests.length >= this.room) return undefined;
    const { names } = this;
    const hasName = !objectionTo(() => checkedNames([wished]));
    const name = range(names.length + 1, 1)
      .map((number) =>
        hasName
          ? `${wished}${number > 1 ? ` ${number}` : ''}`
          : say.setup.person({ number: names.length + number }),
      )
      .find((candidate) => !names.some((taken) => folded(taken) === folded(candidate)))!;
    const guest: Guest = { name, token: newSecret(), standing: 'here' };
    this.guests.push(guest);
    return guest;
  }
}
