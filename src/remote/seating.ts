/** Which connection has which seat, and who is asking for one. */
import { printable } from '../base/text.js';
import type { Guest, GuestList } from './guest-list.js';
import { newSecret } from '../engine/random.js';
import { shortened, type Sent } from './protocol.js';

type Role = Sent<'welcome'>['role'];

/** Someone who is connected. */
export interface Visitor {
  /** The name that they typed, if any. */
  wished: string;
  seat?: Guest;
  /** The seat that they wait for the host to give them. */
  claim?: Guest;
  /** Why they watch, if they have no seat. */
  reason: Extract<Role, 'watching' | 'late' | 'taken'>;
}

export const roleOf = ({ seat, claim, reason }: Visitor): Role =>
  claim ? 'asking' : !seat ? reason : seat.isReplaced ? 'computer' : 'playing';

export class Seating {
  readonly visitors = new Set<Visitor>();
  /** Guests whose seats are to come back from the computer or, if they are removed, to go to it. */
  readonly changingHands = new Set<Guest>();

  constructor(
    readonly list: GuestList,
    /** Whether there is a host at the keys, to agree to a claim in play. */
    private readonly hasHost: boolean,
  ) {}

  get watchers(): Visitor[] {
    return [...this.visitors].filter(({ seat }) => !seat);
  }

  get claimants(): Visitor[] {
    return [...this.visitors].filter(({ claim }) => claim);
  }

  /** Those who came to play when there was no seat, and whom a host could give a new one. */
  get latecomers(): Visitor[] {
    return this.hasHost
      ? this.watchers.filter(({ reason, claim }) => reason === 'late' && !claim)
      : [];
  }

  /** A seat that has had a guest goes only to its token or its name. */
  admit({ name = '', token, piece, watches, isAutomatic }: Sent<'hello'>): Visitor {
    const { list } = this;
    // A comma would split the name in the command that plays the game again.
    const wished = printable(shortened(name).replaceAll(',', ' '));
    const reason = watches ? 'watching' : token || list.called(wished) ? 'taken' : 'late';
    const visitor: Visitor = { wished, reason };
    this.visitors.add(visitor);
    const own = list.withToken(token);
    if (own) this.seat(visitor, own);
    if (watches || isAutomatic || (own && !own.isReplaced)) return visitor;

    const wanted = own ?? list.called(wished);
    const needsHost = this.hasHost && list.isClosed && wanted?.standing !== 'offered';
    if (needsHost) visitor.claim = wanted;
    else {
      const isFree = wanted && (own || wanted.standing !== 'here');
      const seat = isFree ? wanted : list.freeSeatFor(wished);
      if (seat) this.give(Object.assign(seat, { piece: piece ?? seat.piece }), visitor);
    }
    return visitor;
  }

  /** Whoever had the seat watches from now on, and their token is void. */
  give(seat: Guest, visitor: Visitor): void {
    if (visitor.seat !== seat) seat.token = newSecret();
    if (seat.isReplaced) this.changingHands.add(seat);
    this.seat(visitor, seat);
  }

  /** Their seat is kept for them. */
  leave(visitor: Visitor): void {
    this.visitors.delete(visitor);
    if (visitor.seat?.standing === 'here') visitor.seat.standing = 'away';
  }

  holderOf(seat: Guest | undefined): Visitor | undefined {
    return seat && [...this.visitors].find((visitor) => visitor.seat === seat);
  }

  /** Nobody has the seat, or asks for it, any more. */
  vacate(seat: Guest): void {
    for (const visitor of this.visitors) {
      if (visitor.seat !== seat && visitor.claim !== seat) continue;
      [visitor.seat, visitor.claim, visitor.reason] = [undefined, undefined, 'taken'];
    }
  }

  private seat(visitor: Visitor, seat: Guest): void {
    this.vacate(seat);
    [visitor.seat, visitor.claim, seat.standing] = [seat, undefined, 'here'];
  }
}
