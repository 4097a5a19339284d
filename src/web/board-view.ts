/** The printed board, and the pieces that move on it. */
import type { Point } from '../base/geometry.js';
import { groupBy } from '../base/lists.js';
import type { Known } from '../catalog/games.js';
import type { BoardDrawing, PaperLook, Whereabouts } from '../games/looks.js';
import { language, say } from '../language/say.js';
import type { Flight, Motion } from '../present/motion.js';
import type { Pawn } from '../present/pawns.js';
import { boardFile } from '../remote/protocol.js';
import { html, svg, withRetries } from './dom.js';

/** What a guest may tap: one of their pieces, or a place for the piece that they have picked. */
export interface Offer extends Whereabouts {
  isTarget: boolean;
  onTap: () => void;
}

const IS_UPRIGHT = matchMedia('(max-aspect-ratio: 1)');
/** In widths of a space. */
const [RADIUS, FAN, ARC] = [0.29, 0.24, 0.5];

const keyOf = ({ seat, piece }: Omit<Whereabouts, 'place'>): string => `${seat} ${piece}`;

export class BoardView {
  readonly element = svg('svg', { class: 'board', role: 'img', 'aria-label': say.page.board() });
  readonly notice = html('p', { class: 'notice', role: 'alert' });
  private readonly pieces = new Map<string, SVGGElement>();
  private readonly under = svg('g');
  private readonly over = svg('g');
  private readonly taps = svg('g');
  private boardDrawing!: BoardDrawing;
  private isUpright?: boolean;

  constructor(
    private readonly paper: PaperLook<Known>,
    private readonly rules: Known['rules'],
    private readonly pawns: readonly Pawn[],
  ) {}

  show(
    state: Known['state'],
    { flight, trail = [], target, mover }: Motion = {},
    up?: number,
  ): void {
    this.fitScreen();
    const { pitch } = this.boardDrawing;
    const standing = this.paper.piecesOf(state);
    const flying = flight && keyOf({ seat: flight.seat, piece: flight.piece ?? 0 });
    for (const element of this.pieces.values()) element.classList.add('gone');
    for (const crowd of groupBy(standing, (piece) => JSON.stringify(this.pointOf(piece)))) {
      crowd.forEach((piece, place) => {
        const [element, { x, y }] = [this.elementOf(piece), this.pointOf(piece)];
        const [angle, reach] = [
          (2 * Math.PI * place) / crowd.length,
          crowd.length > 1 ? FAN * pitch : 0,
        ];
        const point =
          flight && keyOf(piece) === flying
            ? this.inFlight(flight)
            : { x: x - reach * Math.cos(angle), y: y - reach * Math.sin(angle) };
        element.style.transform = `translate(${point.x}px, ${point.y}px) scale(${(pitch * RADIUS) / 10})`;
        element.classList.remove('gone');
        element.classList.toggle('up', piece.seat === up);
      });
    }
    const seat = flight?.seat ?? mover ?? 0;
    const ring = (kind: string, owner: number, place: number, radius: number): SVGElement =>
      this.circle(
        `${kind} ${this.pawns[owner]!.colour}`,
        { seat: owner, piece: flight?.piece ?? 0, place },
        radius,
      );
    this.under.replaceChildren(
      ...trail.map((place) => ring('trail', mover ?? 0, place, 0.3)),
      ...(target === undefined ? [] : [ring('target', seat, target, 0.4)]),
    );
  }

  /** The same choices are buttons too, so the keyboard and screen readers need none of these. */
  offer(offers: readonly Offer[]): void {
    this.taps.replaceChildren(
      ...offers.map((offer) => {
        const tap = this.circle(offer.isTarget ? 'tap place' : 'tap', offer, 0.42);
        tap.addEventListener('click', offer.onTap);
        return tap;
      }),
    );
  }

  private fitScreen(): void {
    if (this.isUpright === IS_UPRIGHT.matches) return;
    this.isUpright = IS_UPRIGHT.matches;
    const { width, height } = (this.boardDrawing = this.paper.boardDrawing(
      this.rules,
      this.isUpright,
    )).size;
    this.element.setAttribute('viewBox', `0 0 ${width} ${height}`);
    const image = svg('image', { width, height });
    image.addEventListener('error', () => this.notice.replaceChildren(say.page.retrying()));
    image.addEventListener('load', () => this.notice.replaceChildren());
    this.element.replaceChildren(
      withRetries(image, 'href', boardFile(language, this.isUpright)),
      this.under,
      this.over,
      this.taps,
    );
  }

  private pointOf(where: Whereabouts): Point {
    return this.boardDrawing.pointOf(where, this.pawns.length);
  }

  private inFlight({ seat, piece = 0, from, to, part }: Flight): Point {
    const [start, end] = [from, to].map((place) => this.pointOf({ seat, piece, place })) as [
      Point,
      Point,
    ];
    const lift = ARC * this.boardDrawing.pitch * Math.sin(Math.PI * part);
    return { x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part - lift };
  }

  private circle(kind: string, where: Whereabouts, radius: number): SVGElement {
    const { x, y } = this.pointOf(where);
    return svg('circle', { class: kind, cx: x, cy: y, r: radius * this.boardDrawing.pitch });
  }

  private elementOf(piece: Whereabouts & { number?: number }): SVGGElement {
    if (!this.pieces.has(keyOf(piece))) {
      const { mark, colour } = this.pawns[piece.seat]!;
      const made = svg(
        'g',
        { class: `piece ${colour}` },
        svg('circle', { class: 'halo', r: 13 }),
        svg('circle', { class: 'shadow', r: 10.5, cy: 1.8 }),
        svg('circle', { class: 'counter', r: 10 }),
        svg('text', { y: 4 }, String(piece.number ?? mark)),
      );
      this.pieces.set(keyOf(piece), this.over.appendChild(made));
    }
    return this.pieces.get(keyOf(piece))!;
  }
}
