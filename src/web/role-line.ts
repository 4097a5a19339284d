import type { Known } from '../catalog/games.js';
import { say } from '../language/say.js';
import type { Visit } from '../remote/visit.js';
import { button, html, setText } from './dom.js';

/** Says who this guest is, and keeps itself true. */
export function roleLine(visit: Visit<Known>): HTMLElement {
  const words = html('span', { 'aria-live': 'polite' });
  const takeBack = button('small', say.page.takeSeatBack(), () => visit.askForSeat());
  takeBack.hidden = true;
  visit.changes.listen(() => {
    setText(words, visit.role);
    takeBack.hidden = !visit.hasLostSeat;
  });
  return html('p', { class: 'role' }, words, takeBack);
}
