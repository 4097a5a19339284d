/** A card that people on several machines answer, from when it is shown until it is marked. */
import { groupBy } from '../base/lists.js';
import { answerKey, isRight, type Answer, type Card } from '../engine/card.js';

/** The guests' side of a card. */
export interface Answering {
  /** In the order that they came. One with nothing given leaves it to the computer. */
  readonly answers: readonly Pick<Answer, 'seat' | 'given'>[];
  /** The seats that are guests', and those of them whose guests are connected. */
  readonly guestSeats: number[];
  readonly presentSeats: number[];
  /** No further answer is taken. */
  closeCard(): void;
}

export interface AnswerGroup {
  given: string;
  count: number;
  isRight: boolean;
}

export class OpenCard {
  /** Those of the people at this keyboard, once they are in. */
  local: Answer[] | undefined;
  isClosed = false;
  isReviewed = false;
  private readonly overruled = new Set<string>();
  private closesAt = Infinity;
  private ticks: ReturnType<typeof setInterval> | undefined;

  constructor(
    readonly card: Card,
    /** The people who are asked. */
    private readonly seats: () => readonly number[],
    private readonly guests?: Answering,
  ) {}

  get localSeats(): number[] {
    const guestSeats = new Set(this.guests?.guestSeats);
    return this.local ? [] : this.seats().filter((seat) => !guestSeats.has(seat));
  }

  get progress(): { answered: number; present: number; secondsLeft?: number } {
    const { answers = [], presentSeats } = this.guests ?? {};
    const present = new Set(presentSeats);
    for (const { seat } of answers) present.add(seat);
    const left = Math.max(0, Math.ceil((this.closesAt - performance.now()) / 1000));
    return {
      answered: answers.length,
      present: present.size,
      secondsLeft: this.ticks ? left : undefined,
    };
  }

  /** An empty room is waited for, or else the deck would run through with nobody there. */
  get isComplete(): boolean {
    const { answered, present, secondsLeft } = this.progress;
    const isAnyoneHere = present > 0 || this.local !== undefined;
    return (
      this.localSeats.length === 0 && isAnyoneHere && (answered === present || secondsLeft === 0)
    );
  }

  /** What was typed, the commonest first. */
  get groups(): AnswerGroup[] {
    const typed = this.card.choices
      ? []
      : (this.guests?.answers ?? []).flatMap(({ given }) => given ?? []);
    return groupBy(typed, answerKey)
      .map((alike) => ({ given: alike[0]!, count: alike.length, isRight: this.counts(alike[0]!) }))
      .sort((a, b) => b.count - a.count);
  }

  /** Whether the host might want to change a mark. */
  get awaitsReview(): boolean {
    const isOpenToDoubt = !this.card.answer || this.overruled.size > 0;
    return !this.isReviewed && this.groups.some((group) => isOpenToDoubt || !group.isRight);
  }

  startTimer(seconds: number, onTick: () => void): void {
    if (this.ticks || this.isClosed) return;
    this.closesAt = performance.now() + 1000 * seconds;
    this.ticks = setInterval(onTick, 250);
  }

  stopTimer(): void {
    clearInterval(this.ticks);
  }

  close(): void {
    this.stopTimer();
    if (!this.isClosed) this.guests?.closeCard();
    this.isClosed = true;
  }

  overrule(given: string): void {
    if (!this.overruled.delete(answerKey(given))) this.overruled.add(answerKey(given));
  }

  marked(byComputer: (seat: number) => Answer): Answer[] {
    const guests = (this.guests?.answers ?? []).map(({ seat, given }) =>
      given === undefined ? byComputer(seat) : { seat, given, right: this.counts(given) },
    );
    return [...guests, ...(this.local ?? [])];
  }

  private counts(given: string): boolean {
    return isRight(this.card, given) !== this.overruled.has(answerKey(given));
  }
}
