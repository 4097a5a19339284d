/** The dice, the one large button, and the choices that take its place. */
import type { Roll } from '../engine/dice.js';
import { say } from '../language/say.js';
import { pipsOf } from '../present/pips.js';
import { button, html, setText, svg } from './dom.js';

function dieOf(face: number): SVGElement {
  const pips = pipsOf(face).map(({ row, column }) =>
    svg('circle', { cx: 11 + 9 * column, cy: 11 + 9 * row, r: 3.4 }),
  );
  const marks = pips.length > 0 ? pips : [svg('text', { x: 20, y: 28 }, String(face))];
  return svg(
    'svg',
    { viewBox: '0 0 40 40' },
    svg('rect', { x: 1, y: 1, width: 38, height: 38, rx: 7 }),
    ...marks,
  );
}

interface Option {
  text: string;
  onPick: () => void;
}

export class Controls {
  readonly status = html('p', { class: 'status', role: 'status' });
  private readonly dice = html('div', { class: 'dice', 'aria-hidden': 'true' });
  private readonly typed = html('input', {
    inputmode: 'text',
    autocomplete: 'off',
    'aria-label': say.page.yourRoll(),
  });
  /** It stays, even when idle, so that the keyboard's focus is never lost. */
  private readonly roll = html('button', { class: 'large' }, say.page.roll());
  private readonly form = html('form', {}, this.typed, this.roll);
  private readonly picks = html('div', { class: 'picks' });
  readonly element = html(
    'section',
    { class: 'controls' },
    this.status,
    this.dice,
    this.form,
    this.picks,
  );
  private onRoll?: (typed: string) => void;

  constructor() {
    this.form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.onRoll?.(this.typed.value);
    });
  }

  showDice(roll: Roll, tumble?: number): void {
    this.dice.replaceChildren(...roll.map(dieOf));
    this.dice.style.setProperty(
      '--turn',
      `${tumble === undefined ? 0 : (tumble % 2) * 40 - 20}deg`,
    );
  }

  wait(words: string): void {
    this.set(words, undefined, []);
  }

  /** With an example, the roll is to be typed. */
  askToRoll(words: string, onRoll: (typed: string) => void, example?: string): void {
    const isNew = !this.onRoll;
    this.set(words, onRoll, [], example);
    if (!isNew) return;
    this.typed.value = '';
    (example ? this.typed : this.roll).focus({ preventScroll: true });
  }

  askToPick(words: string, picks: readonly Option[]): void {
    this.set(words, undefined, picks);
    this.picks.querySelector('button')?.focus({ preventScroll: true });
  }

  private set(
    words: string,
    onRoll: Controls['onRoll'],
    picks: readonly Option[],
    example?: string,
  ): void {
    const hadFocus = this.picks.contains(document.activeElement);
    setText(this.status, words);
    this.onRoll = onRoll;
    this.roll.setAttribute('aria-disabled', String(!onRoll));
    this.typed.hidden = example === undefined;
    this.element.classList.toggle('typing', example !== undefined);
    this.typed.placeholder = example ?? '';
    this.form.hidden = picks.length > 0;
    this.element.classList.toggle('picking', picks.length > 0);
    this.picks.replaceChildren(...picks.map(({ text, onPick }) => button('pick', text, onPick)));
    if (hadFocus) this.roll.focus({ preventScroll: true });
  }
}
