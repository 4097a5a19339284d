/** The guests' answers to the open card of a round. Nobody is told of another's. */
import { printable } from '../base/text.js';
import { canBeGiven, type Answer, type Card } from '../engine/card.js';
import type { Sent } from './protocol.js';

export class AnswerBox {
  readonly answers: Pick<Answer, 'seat' | 'given'>[] = [];
  isClosed = false;

  /** An answer that was made for an earlier state than `openedAt` is for an earlier card. */
  constructor(private readonly openedAt: number) {}

  wants(seat: number): boolean {
    return !this.isClosed && !this.answers.some((answer) => answer.seat === seat);
  }

  /** Gives the reason, if it is refused. */
  put(
    card: Card,
    seat: number,
    { state, input }: Sent<'input'>,
  ): Sent<'refused'>['reason'] | undefined {
    if (state < this.openedAt) return 'stale';
    if (!this.wants(seat)) return 'repeated';
    const given = typeof input === 'string' ? printable(input) : undefined;
    if (input !== undefined && !canBeGiven(card, given ?? '')) return 'illegal';
    this.answers.push({ seat, given });
    return undefined;
  }
}
