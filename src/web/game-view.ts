/** One table on the page: it plays the cues of each step, and shows what is asked. */
import { whenAborted } from '../base/changes.js';
import { range } from '../base/lists.js';
import { atOnce } from '../base/work.js';
import type { Known } from '../catalog/games.js';
import { exampleRoll, readRoll } from '../engine/dice.js';
import { latestOf, stepsOf } from '../engine/history.js';
import type { Step } from '../engine/match.js';
import type { PaperLook } from '../games/looks.js';
import { say } from '../language/say.js';
import { Commentary } from '../play/commentary.js';
import type { FrontEnd } from '../play/loop.js';
import type { Reply, Request } from '../play/requests.js';
import type { Motion } from '../present/motion.js';
import { placardOf, type CardSeen } from '../present/timeline.js';
import { BoardView } from './board-view.js';
import { Controls } from './controls.js';
import { html, setText, sleep } from './dom.js';
import { Panels } from './panels.js';

const STILL = matchMedia('(prefers-reduced-motion: reduce)');

class GameView {
  private readonly board: BoardView;
  private readonly panels: Panels;
  private readonly controls = new Controls();
  private motion: Motion | undefined;
  private redraw = (): void => {};

  constructor(
    private readonly commentary: Commentary<Known>,
    private readonly paper: PaperLook<Known>,
    role: Node,
    private readonly awayNames: () => readonly string[],
  ) {
    const { match, setup } = commentary.table;
    this.board = new BoardView(paper, setup.rules, commentary.acting.pawns);
    const { roster, card, latest, log, rules } = (this.panels = new Panels(commentary));
    this.controls.element.prepend(latest);
    document.title = commentary.title;
    document.body.replaceChildren(
      html(
        'main',
        { class: 'table' },
        html('header', {}, html('h1', {}, commentary.title)),
        role,
        roster,
        html('div', { class: 'mat' }, this.board.element, this.board.notice, card),
        this.controls.element,
        html('section', { class: 'story' }, log, rules),
      ),
    );
    const steps = atOnce(latestOf(stepsOf(match)));
    for (const step of steps) this.tell(commentary.tell(step));
    const { count, sides } = setup.rules.dice;
    this.controls.showDice(steps.findLast(({ roll }) => roll)?.roll ?? range(count).fill(sides));
    window.onresize = () => this.redraw();
  }

  tell(sentence: string): void {
    this.panels.tell(sentence);
  }

  showRoster(): void {
    const { state, status, player } = this.commentary.table.match;
    this.panels.showRoster(state, status === 'unfinished' ? player : undefined, this.awayNames());
  }

  async act(step: Step<Known>, seen: CardSeen, isLate = false): Promise<void> {
    const { board, panels, controls } = this;
    panels.showRoster(step.before, step.player, this.awayNames());
    controls.wait('');
    for (const cue of this.commentary.cues(step, seen)) {
      const isSkipped = isLate || document.hidden || (STILL.matches && !cue.placard);
      if (cue.milliseconds > 0 && isSkipped) continue;
      board.show(cue.state, (this.motion = cue.motion), step.player);
      panels.showCard(cue.placard);
      if (cue.dice) controls.showDice(cue.dice, cue.motion.tumble);
      if (cue.sentence) panels.tell(cue.sentence);
      if (cue.milliseconds > 0) await sleep(cue.milliseconds);
    }
  }

  async ask(request: Request<Known>, outdated?: AbortSignal): Promise<Reply | undefined> {
    const reply = await Promise.race([
      whenAborted(outdated),
      new Promise<Reply>((resolve) => (this.redraw = () => this.show(request, resolve))()),
    ]);
    this.redraw = () => {};
    this.board.offer([]);
    return reply;
  }

  private show(request: Request<Known>, reply: (reply: Reply) => void): void {
    const { commentary, panels, controls } = this;
    const { match, toldSeed = '' } = commentary.table;
    this.board.show(match.state, this.motion, request.kind === 'ending' ? undefined : match.player);
    this.showRoster();
    if (request.kind === 'ending') {
      const [text, ...standings] = commentary.ending();
      panels.showCard(
        { heading: commentary.title, text: text! },
        standings,
        say.guest.seed({ seed: toldSeed }),
      );
    } else {
      panels.showCard(
        'card' in request && request.card ? placardOf(request.card, true) : undefined,
      );
    }

    if (request.kind === 'roll') this.askToRoll(request.isTyped, reply);
    else if (request.kind === 'choice') this.askToChoose(request.seat, request.choices, reply);
    else controls.wait('words' in request ? (request.words ?? '') : '');
  }

  private askToRoll(isTyped: boolean, reply: (reply: Reply) => void): void {
    const { match, setup, names } = this.commentary.table;
    const [name, { dice }] = [names[match.player]!, setup.rules];
    if (!isTyped) return this.controls.askToRoll(say.page.yourTurn({ name }), () => reply({}));
    const example = exampleRoll(dice);
    const onRoll = (typed: string): void => {
      const input = readRoll(dice, typed);
      if (input) reply({ input });
      else setText(this.controls.status, say.prompt.notARoll({ ...dice, typed, example }));
    };
    this.controls.askToRoll(
      say.prompt.typeRoll({ name, example, isRollOff: match.isRollingOff }),
      onRoll,
      example,
    );
  }

  /** A tap on a piece that can go one way plays it. If it can go several, those are offered. */
  private askToChoose(
    seat: number,
    choices: readonly Known['choice'][],
    reply: (reply: Reply) => void,
    picked?: number,
  ): void {
    const { table, words } = this.commentary;
    const { state } = table.match;
    const all = choices.map((choice) => ({
      text: words.describe(choice, state),
      move: this.paper.moveOf?.(choice),
      onPick: () => reply({ input: table.setup.game.keyOf(choice) }),
    }));
    const waysOf = (piece?: number): typeof all =>
      all.filter(({ move }) => move && move.piece === piece);
    const movable = this.paper
      .piecesOf(state)
      .filter((each) => each.seat === seat && waysOf(each.piece).length > 0);
    this.board.offer([
      ...movable.map((each) => {
        const [only, other] = waysOf(each.piece);
        const onTap = other
          ? () => this.askToChoose(seat, choices, reply, each.piece)
          : only!.onPick;
        return { ...each, isTarget: false, onTap };
      }),
      ...waysOf(picked).map(({ move, onPick }) => ({
        seat,
        ...move!,
        isTarget: true,
        onTap: onPick,
      })),
    ]);
    this.controls.askToPick(words.question(state), picked === undefined ? all : waysOf(picked));
  }
}

/** The page as a front end: a view for each table that comes. */
export function pageFrontEnd(role: Node, awayNames: () => readonly string[]): FrontEnd<Known> {
  let view: GameView | undefined;
  return {
    async show(news, seen) {
      if (news.kind === 'step') await view!.act(news.step, seen, news.isLate);
      else if (news.kind === 'notice') view!.tell(news.text);
      else if (news.kind === 'table') {
        const [commentary, paper] = [
          await Commentary.of(news.table),
          await news.table.setup.game.paper(),
        ];
        view = new GameView(commentary, paper, role, awayNames);
      }
    },
    ask: (request, outdated) => view!.ask(request, outdated),
    warn: () => view?.showRoster(),
  };
}
