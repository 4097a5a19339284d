/** Asks about the card on the table: a letter, typed words, or whether an answer aloud was right. */
import type { Known } from '../catalog/games.js';
import { answerOf, type Answer, type Card } from '../engine/card.js';
import { say } from '../language/say.js';
import type { Commentary } from '../play/commentary.js';
import type { Reply, Request } from '../play/requests.js';
import type { Controls } from './controls.js';
import type { Panels } from './panels.js';

/** One for each card, since it keeps the answers of those who share the device. */
export class CardQuestions {
  private readonly entered: Answer[] = [];
  private isAnswerShown = false;

  constructor(
    private readonly commentary: Commentary<Known>,
    private readonly panels: Panels,
    private readonly controls: Controls,
  ) {}

  ask(request: Request<Known> & { card: Card }, reply: (reply: Reply) => void): void {
    const { card } = request;
    if (request.kind === 'round') {
      const seat = request.seats[this.entered.length];
      if (seat === undefined) return reply({ answers: this.entered });
      return this.askSeat(card, seat, (said) => {
        this.entered.push(answerOf(card, seat, said));
        this.ask(request, reply);
      });
    }
    if (request.kind === 'letter' || request.kind === 'verdict') {
      return this.askSeat(card, request.seat, (input) => reply({ input }));
    }
    // A guest's card has its answer only once the host has shown it.
    this.isAnswerShown = true;
    this.show(card);
    if (request.kind !== 'typed') {
      return this.controls.wait('words' in request ? (request.words ?? '') : '');
    }
    this.controls.askToType(
      say.round.typeAnswer(),
      (typed) => typed.trim() && reply({ input: typed }),
    );
  }

  private askSeat(card: Card, seat: number, onSaid: (said: string) => void): void {
    const { names, setup } = this.commentary.table;
    const label = names[seat]!;
    this.isAnswerShown &&= !card.choices;
    this.show(card, card.choices && onSaid);
    if (card.choices) {
      const text = say.page.pickAnswer();
      return this.controls.wait(setup.isMirror ? text : say.labelled({ label, text }));
    }
    const showAnswer = (): void => {
      this.isAnswerShown = true;
      this.askSeat(card, seat, onSaid);
    };
    this.controls.askToPick(
      say.labelled({ label, text: say.page.answerAloud() }),
      card.answer && !this.isAnswerShown
        ? [{ text: say.page.showAnswer(), onPick: showAnswer }]
        : [
            { text: say.page.right(), onPick: () => onSaid('right') },
            { text: say.page.wrong(), onPick: () => onSaid('wrong') },
          ],
    );
  }

  private show(card: Card, onPick?: (letter: string) => void): void {
    const { state } = this.commentary.table.match;
    const placard = this.commentary.placardOf(card, state, this.isAnswerShown ? [] : undefined);
    this.panels.showCard(placard, { onPick });
  }
}
