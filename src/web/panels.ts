/** What the page tells in words: who stands where, a card, what has happened, and the rules. */
import type { Known } from '../catalog/games.js';
import { say } from '../language/say.js';
import type { Commentary } from '../play/commentary.js';
import type { Placard } from '../present/timeline.js';
import { html } from './dom.js';

const SENTENCES_KEPT = 200;

export class Panels {
  readonly roster = html('ul', {
    class: 'roster',
    'aria-label': say.match.everyone(),
    tabindex: 0,
  });
  readonly card = html('div', { class: 'card', 'aria-live': 'polite' });
  /** The last sentence again, to stay in sight beside the dice. */
  readonly latest = html('p', { class: 'latest', 'aria-hidden': 'true' });
  readonly log = html('div', {
    class: 'log',
    role: 'log',
    'aria-label': say.page.story(),
    tabindex: 0,
  });
  readonly rules: HTMLElement;
  private onCard = '';

  constructor(private readonly commentary: Commentary<Known>) {
    new ResizeObserver(() => this.scrollToLatest()).observe(this.log);
    const sections = commentary.rules.flatMap(({ heading, entries }) =>
      entries.length > 0
        ? [
            html('h2', {}, heading),
            ...entries.map(({ label, text }) =>
              html('p', {}, label ? say.labelled({ label, text }) : text),
            ),
          ]
        : [],
    );
    this.rules = html(
      'details',
      {},
      html('summary', {}, say.page.rules()),
      ...sections,
      html('p', { class: 'credit' }, say.print.credit()),
    );
  }

  showRoster(state: Known['state'], up: number | undefined, away: readonly string[]): void {
    const { names, setup } = this.commentary.table;
    const { pot } = setup.game.snapshot(setup.rules, state);
    const seats = names.map((name, seat) => {
      const { mark, colour } = this.commentary.acting.pawns[seat]!;
      const isAway = away.includes(name);
      return html(
        'li',
        { class: isAway ? 'away' : '', 'aria-current': String(seat === up) },
        html('span', { class: `chip ${colour}`, 'aria-hidden': 'true' }, mark),
        html('b', {}, html('bdi', {}, isAway ? say.host.absent({ name }) : name)),
        html(
          'small',
          { 'aria-hidden': 'true' },
          this.commentary.acting.standing(state, seat, {}).summary,
        ),
        html('span', { class: 'spoken' }, this.commentary.words.whereabouts(state, seat)),
      );
    });
    this.roster.replaceChildren(
      ...seats,
      ...(pot === undefined ? [] : [html('li', { class: 'pot' }, say.screen.pot({ coins: pot }))]),
    );
  }

  tell(sentence: string): void {
    if (!sentence) return;
    this.latest.textContent = sentence;
    this.log.append(html('p', {}, sentence));
    if (this.log.childElementCount > SENTENCES_KEPT) this.log.firstElementChild!.remove();
    this.scrollToLatest();
  }

  private scrollToLatest(): void {
    this.log.scrollTop = this.log.scrollHeight;
  }

  /** Lays words over the board, or takes them away. */
  showCard(placard?: Placard, more: readonly string[] = [], footnote?: string): void {
    if (this.onCard === (this.onCard = JSON.stringify([placard, more]))) return;
    if (!placard) return this.card.replaceChildren();
    const { heading, text, answer } = placard;
    this.card.replaceChildren(
      html('h2', {}, heading),
      html('p', { class: 'words' }, text),
      ...(answer ? [html('p', { class: 'answer' }, say.prompt.theAnswer({ answer }))] : []),
      ...more.map((line) => html('p', {}, line)),
      ...(footnote ? [html('p', { class: 'small' }, footnote)] : []),
    );
  }
}
