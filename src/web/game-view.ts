/** One table on the page: it acts out the host's steps, and asks for this guest's inputs. */
import { range } from '../base/lists.js';
import { atOnce } from '../base/work.js';
import type { Known } from '../catalog/games.js';
import { exampleRoll, readRoll, rollDice } from '../engine/dice.js';
import { latestOf, stepsOf } from '../engine/history.js';
import type { Input, Step } from '../engine/match.js';
import type { Painting, PaperLook, Screen } from '../games/looks.js';
import { say } from '../language/say.js';
import { waitingWords } from '../remote/status.js';
import type { Visit } from '../remote/visit.js';
import type { Motion } from '../present/motion.js';
import { placardOf } from '../cells/scene.js';
import { themeOf, UNICODE } from '../cells/theme.js';
import { Commentary } from '../play/commentary.js';
import { BoardView } from './board-view.js';
import { Controls } from './controls.js';
import { html, setText, sleep } from './dom.js';
import { Panels } from './panels.js';

/** At the terminal's normal speed, so that a room sees one move at one time. */
const MILLISECONDS = { tumble: 400, settle: 300, read: 2500 };
const STILL = matchMedia('(prefers-reduced-motion: reduce)');

export class GameView {
  private readonly board: BoardView;
  private readonly panels: Panels;
  private readonly controls = new Controls();
  private motion: Motion | undefined;
  /** The state that the controls are asking about. */
  private asked?: number;

  private constructor(
    private readonly visit: Visit<Known>,
    private readonly commentary: Commentary<Known>,
    private readonly paper: PaperLook<Known>,
    screen: Screen<Known>,
    role: Node,
    private readonly painting?: Painting<Known>,
  ) {
    this.board = new BoardView(paper, commentary.table.setup.rules, screen.pawns);
    const { roster, card, latest, log, rules } = (this.panels = new Panels(commentary, screen));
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
  }

  static async of(visit: Visit<Known>, role: Node): Promise<GameView> {
    const table = visit.mirror.table!;
    const {
      setup: { game, rules },
      names,
    } = table;
    const [commentary, paper, plain, painted] = await Promise.all([
      Commentary.of(table),
      game.paper(),
      game.screen(),
      game.painted?.(),
    ]);
    const screen = plain.screenFor(rules, names, themeOf({ colour: false, unicode: true }));
    return new GameView(
      visit,
      commentary,
      paper,
      screen,
      role,
      painted?.paintingFor(rules, names, screen.pawns),
    );
  }

  /** Until the host sends another table. */
  async play(): Promise<void> {
    const { visit, commentary, panels, controls } = this;
    const { match, setup } = commentary.table;
    const steps = atOnce(latestOf(stepsOf(match)));
    for (const step of steps) panels.tell(commentary.tell(step));
    if (visit.mirror.wasUndone) panels.tell(say.guest.undone());
    controls.showDice(
      steps.findLast(({ roll }) => roll)?.roll ??
        range(setup.rules.dice.count).fill(setup.rules.dice.sides),
    );
    window.onresize = () => {
      this.asked = undefined;
      visit.changes.announce();
    };
    for (let news; (news = visit.next()) !== 'table';) {
      if (typeof news === 'object') await this.act(news);
      if (news) continue;
      this.rest();
      await visit.changes.next();
    }
  }

  private get isActed(): boolean {
    return !this.visit.isBehind && !document.hidden && !STILL.matches;
  }

  private async act(step: Step<Known>): Promise<void> {
    const { visit, commentary, board, panels, controls } = this;
    const { before, state, events, roll, player } = step;
    const frames = this.painting?.frames(before, events) ?? [];
    this.asked = undefined;
    board.offer([]);
    panels.showRoster(before, player, visit.company.away);
    controls.wait('');
    await this.showAnswer(step);
    panels.showCard();
    if (roll && this.isActed) {
      controls.showDice(rollDice(commentary.table.setup.rules.dice, Math.random), true);
      await sleep(MILLISECONDS.tumble);
    }
    if (roll) controls.showDice(roll);
    if (roll && this.isActed) await sleep(MILLISECONDS.settle);
    for (const frame of frames) {
      if (!this.isActed) break;
      board.show(frame.state, frame.motion, player);
      await sleep(frame.milliseconds);
    }
    board.show(state, (this.motion = frames.at(-1)?.motion), player);
    panels.tell(commentary.tell(step));
    const task = commentary.words.notice?.(events);
    panels.showCard(task);
    if (task && !visit.isBehind) await sleep(MILLISECONDS.read);
  }

  /** The card that this step answers, for long enough to read. The story tells it too. */
  private async showAnswer({ before }: Step<Known>): Promise<void> {
    const { game, rules } = this.commentary.table.setup;
    const need = game.need(rules, before);
    if (need.kind !== 'choice' || !need.card || !this.isActed) return;
    this.panels.showCard(placardOf(need.card, true));
    await sleep(MILLISECONDS.read);
  }

  /** Shows the table as it stands, with nothing more to act out. */
  private rest(): void {
    const { visit, commentary, board, panels, controls } = this;
    const { state, need } = commentary.table.match;
    const up = need.kind === 'over' ? undefined : need.player;
    board.show(state, this.motion, up);
    panels.showRoster(state, up, visit.company.away);
    if (need.kind === 'over') {
      const [result, ...standings] = commentary.ending();
      panels.showCard(
        { heading: commentary.title, text: result! },
        standings,
        say.guest.seed({ seed: visit.mirror.seed ?? '' }),
      );
    } else {
      panels.showCard(need.kind === 'choice' && need.card ? placardOf(need.card, true) : undefined);
    }

    if (!visit.isAsked) {
      this.asked = undefined;
      board.offer([]);
      controls.wait(waitingWords(visit));
    } else if (this.asked !== visit.mirror.state) {
      this.asked = visit.mirror.state;
      if (need.kind === 'choice') this.askToChoose(need.player, need.choices);
      else this.askToRoll();
    }
  }

  private answer(input?: Input): void {
    this.visit.answer(input);
    this.rest();
  }

  private askToRoll(): void {
    const { match, setup, awaitedName } = this.commentary.table;
    const [name, { dice }] = [awaitedName!, setup.rules];
    if (!match.awaitsTypedRoll) {
      return this.controls.askToRoll(say.page.yourTurn({ name }), () => this.answer());
    }
    const example = exampleRoll(dice);
    const onRoll = (typed: string): void => {
      const roll = readRoll(dice, typed);
      if (roll) this.answer(roll);
      else setText(this.controls.status, say.prompt.notARoll({ ...dice, typed, example }));
    };
    this.controls.askToRoll(
      say.prompt.typeRoll({ name, example, isRollOff: match.isRollingOff }),
      onRoll,
      example,
    );
  }

  /** A tap on a piece that can go one way plays it. If it can go several, those are offered. */
  private askToChoose(seat: number, choices: readonly Known['choice'][], picked?: number): void {
    const {
      commentary: { table, words },
      paper,
    } = this;
    const { state } = table.match;
    const all = choices.map((choice) => ({
      text: words.describe(choice, state, UNICODE.leadsTo),
      move: paper.moveOf?.(choice),
      onPick: () => this.answer(table.setup.game.keyOf(choice)),
    }));
    const waysOf = (piece?: number): typeof all =>
      all.filter(({ move }) => move && move.piece === piece);
    const movable = paper
      .piecesOf(state)
      .filter((each) => each.seat === seat && waysOf(each.piece).length > 0);
    this.board.offer([
      ...movable.map((each) => {
        const [only, other] = waysOf(each.piece);
        return {
          ...each,
          isTarget: false,
          onTap: other ? () => this.askToChoose(seat, choices, each.piece) : only!.onPick,
        };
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
