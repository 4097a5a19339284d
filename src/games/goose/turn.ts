import type { Roll } from '../../engine/dice.js';
import type { Transition } from '../../engine/game.js';
import { routeOf, waitAfter, type Route } from './route.js';
import { isTrap, START, type GooseRules } from './rules.js';
import {
  canAffordBuyOut,
  copyOf,
  isHeld,
  isIn,
  otherOn,
  OUT,
  type BuyOutChoice,
  type Goose,
  type GooseEvent,
  type GooseState,
  type Piece,
} from './state.js';

/** One step of the current player's turn, worked out on a copy of the state. */
export class Turn {
  private readonly state: GooseState;
  private readonly events: GooseEvent[] = [];
  private readonly player: number;
  private readonly piece: Piece;

  constructor(
    private readonly rules: GooseRules,
    private readonly before: GooseState,
  ) {
    this.state = copyOf(before);
    this.player = before.current;
    this.piece = this.state.pieces[this.player]!;
  }

  pass(): Transition<Goose> {
    const { player, piece } = this;
    if (piece.waits === 0) return this.stayHeld();
    this.events.push({ type: 'miss', player, space: piece.position, turnsLeft: --piece.waits });
    return this.end();
  }

  decide(choice: BuyOutChoice): Transition<Goose> {
    const { rules, state, events, player } = this;
    if (choice === 'stay' && !rules.heldMayRoll) return this.stayHeld();
    if (choice === 'buy-out') {
      events.push({ type: 'buy-out', player, coins: this.payPot(rules.stakes!.buyOutPrice!) });
    }
    state.decision = choice;
    return { state, events, endsTurn: false };
  }

  roll(dice: Roll): Transition<Goose> {
    const { rules, state, events, player, piece } = this;
    const origin = piece.position;
    const held = state.decision !== 'buy-out' && isHeld(rules, state, player);
    const route = routeOf(rules, origin, dice, held ? 'held' : piece.hasRolled ? 'free' : 'fresh');
    piece.hasRolled = true;

    events.push({ type: 'roll', player, dice });
    for (const { cause, from, to, bounced } of route.legs) {
      events.push({ type: 'move', player, cause, from, to, bounced });
    }
    if (route.overshot) events.push({ type: 'overshoot', player, space: route.end });
    if (route.legs.length === 0) return held ? this.stayHeld() : this.end();

    const other = otherOn(state, route.end, player);
    if (other >= 0 && rules.collision === 'retreat' && !isTrap(rules, route.end)) {
      events.push({ type: 'move', player, cause: 'retreat', from: route.end, to: origin, other });
      return this.end();
    }
    const displaces = other >= 0 && rules.collision === 'swap' && route.end !== START;
    piece.position = route.end;
    if (displaces) this.displace(other, origin);
    this.arrive(route);
    if (displaces && rules.stakes?.forfeit) this.collectForfeit(other, rules.stakes.stake);
    return this.end({ rollAgain: route.rollAgain });
  }

  private displace(other: number, to: number): void {
    const piece = this.state.pieces[other]!;
    this.events.push({
      type: 'displace',
      player: other,
      by: this.player,
      from: piece.position,
      to,
    });
    piece.position = to;
    piece.waits = 0;
  }

  /** Everything that the spaces of a completed move do to the mover. */
  private arrive(route: Route): void {
    const { rules, state, events, player, piece } = this;
    const space = route.end;
    piece.waits = waitAfter(rules, route);
    if (piece.waits > 0) events.push({ type: 'wait', player, space, turns: piece.waits });
    if (isHeld(rules, state, player)) events.push({ type: 'trap', player, space });

    const acts = route.legs.filter(({ cause }) => cause !== 'roll');
    const stops = piece.waits > 0 || isTrap(rules, space) ? [space] : [];
    if (rules.tellsProps) {
      const leftBehind = acts.filter(({ cause }) => cause !== 'opening').map(({ from }) => from);
      for (const at of [...leftBehind, ...stops]) {
        events.push({ type: 'prop', player, space: at, text: rules.spaces[at]!.prop });
      }
    }
    const due = (acts.length + stops.length) * (rules.stakes?.stake ?? 0);
    if (due > 0) events.push({ type: 'pay', player, coins: this.payPot(due) });
  }

  private payPot(due: number): number {
    const coins = Math.min(due, this.piece.coins);
    this.piece.coins -= coins;
    this.state.pot += coins;
    return coins;
  }

  private collectForfeit(other: number, stake: number): void {
    const payer = this.state.pieces[other]!;
    const coins = Math.min(stake, payer.coins);
    payer.coins -= coins;
    this.piece.coins += coins;
    this.events.push({ type: 'forfeit', player: other, to: this.player, coins });
  }

  private stayHeld(): Transition<Goose> {
    this.events.push({ type: 'held', player: this.player, space: this.piece.position });
    return this.end({ stayedHeld: true });
  }

  private end({ rollAgain = false, stayedHeld = false } = {}): Transition<Goose> {
    const { rules, state, events, player, piece } = this;
    state.decision = undefined;
    state.heldTurns = stayedHeld ? state.heldTurns + 1 : 0;
    if (piece.position === rules.finish) this.conclude(player);
    else this.judge();

    if (state.winner === undefined) {
      if (rollAgain && isIn(piece)) events.push({ type: 'roll-again', player });
      else this.passTheDice();
    }
    return { state, events, endsTurn: true };
  }

  /** Removes the penniless, tells whom the traps took or let go, and looks for an ending. */
  private judge(): void {
    const { rules, state, before, events } = this;
    const left: number[] = [];
    state.pieces.forEach((piece, player) => {
      if (rules.stakes && isIn(piece) && piece.coins === 0) {
        piece.position = OUT;
        piece.waits = 0;
        events.push({ type: 'out', player });
      }
      if (isIn(piece)) left.push(player);
    });
    if (rules.stakes && left.length === 1) return this.conclude(left[0]!);

    for (const player of left) {
      if (player === this.player) continue;
      const space = state.pieces[player]!.position;
      const origin = before.pieces[player]!.position;
      const [was, is] = [isHeld(rules, before, player), isHeld(rules, state, player)];
      if (is && (!was || space !== origin)) events.push({ type: 'trap', player, space });
      if (was && !is) events.push({ type: 'free', player, space: origin });
    }
    if (this.isDeadlock(left)) this.conclude(null);
  }

  private isDeadlock(left: readonly number[]): boolean {
    const { rules, state } = this;
    if (rules.heldMayRoll || !left.every((seat) => isHeld(rules, state, seat))) return false;
    const anyoneCanPay = left.some((seat) => canAffordBuyOut(rules, state.pieces[seat]!));
    return !anyoneCanPay || state.heldTurns >= left.length;
  }

  private conclude(winner: number | null): void {
    const { state, events } = this;
    state.winner = winner;
    events.push(winner === null ? { type: 'draw' } : { type: 'win', player: winner });

    // Dealing one coin at a time gives the odd coins to the first seats.
    const takers = state.pieces.filter((piece, seat) => isIn(piece) && (winner ?? seat) === seat);
    takers.forEach((piece, place) => {
      const coins = Math.ceil((state.pot - place) / takers.length);
      if (coins <= 0) return;
      piece.coins += coins;
      events.push({ type: 'pay-out', player: state.pieces.indexOf(piece), coins });
    });
    state.pot = 0;
  }

  private passTheDice(): void {
    const { state } = this;
    do state.current = (state.current + 1) % state.pieces.length;
    while (!isIn(state.pieces[state.current]!));
  }
}
