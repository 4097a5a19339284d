import { paragraphs, type Section } from '../../present/section.js';
import type { Known } from '../../catalog/games.js';
import { rollDice, type Roll } from '../../engine/dice.js';
import type { Step } from '../../engine/match.js';
import type { Focus, Frame, Painting, Screen } from '../../games/looks.js';
import { say } from '../../language/say.js';
import { paintedScreen } from '../../cells/painted/screen.js';
import { CELEBRATION_SECONDS } from '../../cells/painted/podium.js';
import { placardOf, plainPrompt, type Placard, type Prompt } from '../../cells/scene.js';
import { plainScreen } from '../../cells/plain/screen.js';
import { themeOf, type Theme } from '../../cells/theme.js';
import type { Commentary } from '../../play/commentary.js';
import { paintedSceneOf } from '../../play/painted-scene.js';
import { sceneOf, type Moment } from '../../play/scene.js';
import type { Invitation } from '../hosting/invitation.js';
import type { Appearance } from '../appearance.js';
import { finalBoard } from '../piped/transcript.js';
import type { Display } from './display.js';
import { FullScreen } from './full-screen.js';
import type { Keyboard } from './keyboard.js';
import { briefly } from './keys.js';
import { page } from './pager.js';
import { Tempo } from './tempo.js';

const LOG_ENTRIES = 30;
/** At the normal speed. Each turn of the dice in the air is slower than the last. */
const TUMBLES = [45, 50, 60, 70, 85, 100];
const SETTLING = 300;
const READING = { least: 1500, perLetter: 90, most: 20_000 };
const CONFETTI_FRAME = 70;

const busy = (): Prompt => plainPrompt('', briefly('skip', 'speed'));

/** The board, the dice and the last turns on one screen. */
export class ScreenDisplay implements Display {
  private readonly terminal: FullScreen;
  private readonly theme: Theme;
  private readonly tempo: Tempo;
  private commentary!: Commentary<Known>;
  private screen!: Screen<Known>;
  private painting: Painting<Known> | undefined;
  private moment: Moment<Known> | undefined;
  /** When the last sentence appeared, and for how long. Working out the odds is part of that. */
  private told = { at: 0, milliseconds: 0 };
  private confetti: NodeJS.Timeout | undefined;
  private invitation: Invitation | undefined;
  lastCard: Section[] = [];

  constructor(
    private readonly keyboard: Keyboard,
    private readonly appearance: Appearance,
  ) {
    this.terminal = new FullScreen(appearance.depth);
    this.theme = themeOf(appearance);
    this.tempo = new Tempo(keyboard, appearance.speed, () =>
      this.update({ notice: say.screen.speed({ speed: this.tempo.speed }) }),
    );
  }

  async showMatch(commentary: Commentary<Known>, steps: readonly Step<Known>[]): Promise<void> {
    const { setup, names } = commentary.table;
    clearInterval(this.confetti);
    this.screen = (await setup.game.screen()).screenFor(setup.rules, names, this.theme);
    this.painting = (await setup.game.painted?.())?.paintingFor(
      setup.rules,
      names,
      this.screen.pawns,
    );
    this.commentary = commentary;
    const last = steps.at(-1)!;
    this.told = { at: 0, milliseconds: 0 };
    this.moment = {
      warning: this.moment?.warning,
      state: last.state,
      focus: { player: last.player },
      motion: this.framesOf(last).at(-1)?.motion,
      prompt: busy(),
      chances: commentary.chances(last.state),
      dice: steps.findLast(({ roll }) => roll)?.roll,
      log: steps.map((step) => commentary.tell(step)).filter(Boolean),
    };
  }

  async showStep(step: Step<Known>, isWatched: boolean): Promise<void> {
    const { commentary } = this;
    const { player, roll, state } = step;
    const frames = this.framesOf(step);
    this.lastCard = [];
    await this.showCardUnasked(step);
    this.update({ focus: { player }, prompt: busy(), ending: undefined, notice: undefined });
    if (roll) await this.throwDice(roll);
    for (const { milliseconds, ...frame } of frames) await this.flash(frame, milliseconds);
    this.update({ state, motion: frames.at(-1)?.motion });
    this.say(commentary.tell(step));
    // A roll for who starts is quick to read.
    const share = step.events.length > 0 ? 1 : 0.4;
    this.told = { at: performance.now(), milliseconds: share * this.screen.pauseMilliseconds };
    const notice = commentary.words.notice?.(step.events);
    if (notice) await this.showPlacard(notice, notice.text);
    if (step.endsTurn) this.update({ chances: commentary.chances(state) });
    if (isWatched) this.tempo.calm();
  }

  pause(): Promise<void> {
    return this.tempo.wait(this.told.milliseconds, this.told.at);
  }

  say(notice: string): void {
    if (notice) this.update({ log: [...this.moment!.log.slice(1 - LOG_ENTRIES), notice] });
  }

  ask(prompt: Prompt, focus?: Focus<Known>): void {
    this.tempo.calm();
    this.update({ prompt, focus: focus ? { ...focus, isAsked: true } : this.moment!.focus });
  }

  askAgain(): void {}

  mark(warning: string | undefined): void {
    if (this.moment) this.update({ warning });
  }

  async page(sections: readonly Section[]): Promise<void> {
    clearInterval(this.confetti);
    await page(sections, this.terminal, this.keyboard, this.appearance);
    this.update({ celebration: undefined });
  }

  invite(invitation: Invitation): void {
    this.keyboard.divert = (key) => {
      if (key === 'tab') invitation.stepAddress();
      else this.invitation = this.keyboard.divert = undefined;
      this.update({});
    };
    this.invitation = invitation;
    this.update({});
  }

  help(keys: Section): Promise<void> {
    const legend = [this.screen.legend, this.appearance.depth && say.screen.paintedLegend()];
    return this.page([keys, ...this.commentary.rules, paragraphs(say.screen.legend(), legend)]);
  }

  changeSpeed(command: 'faster' | 'slower'): void {
    this.tempo.change(command);
  }

  showEnding(lines: readonly string[]): void {
    const isNew = !this.moment!.ending;
    this.update({ ending: [...this.moment!.log.slice(-1), ...lines], prompt: busy() });
    if (isNew && this.appearance.depth && this.tempo.speed !== 'instant') this.celebrate();
  }

  close(): void {
    clearInterval(this.confetti);
    this.terminal.close();
    const ending = this.moment?.ending;
    if (ending) {
      process.stdout.write(
        `${[...finalBoard(this.screen, this.commentary.table), ...ending].join('\n')}\n`,
      );
    }
  }

  private framesOf({ before, events }: Step<Known>): Frame<Known>[] {
    return this.painting?.frames(before, events) ?? [];
  }

  /** Everyone may read the card of a step that nobody at the keys was asked about. */
  private async showCardUnasked({ before, player, notices }: Step<Known>): Promise<void> {
    const { game, rules } = this.commentary.table.setup;
    const need = game.need(rules, before);
    if (need.kind !== 'choice' || !need.card || this.moment!.focus.isAsked || notices.length > 0) {
      return;
    }
    const { card } = need;
    this.update({ focus: { player } });
    await this.showPlacard(placardOf(card, false), card.text);
    if (card.answer) await this.showPlacard(placardOf(card, true), '');
  }

  private async showPlacard(placard: Placard, toRead: string): Promise<void> {
    const { least, perLetter, most } = READING;
    await this.flash(
      { prompt: { ...busy(), placard } },
      Math.min(most, least + perLetter * toRead.length),
    );
    this.update({ prompt: busy() });
  }

  private async throwDice(roll: Roll): Promise<void> {
    const { dice } = this.commentary.table.setup.rules;
    for (const [tumble, milliseconds] of TUMBLES.entries()) {
      await this.flash({ dice: rollDice(dice, Math.random), motion: { tumble } }, milliseconds);
    }
    this.update({ dice: roll, motion: {} });
    await this.tempo.wait(SETTLING);
  }

  /** Goes on behind the prompt, and then stops, so that waiting costs nothing. */
  private celebrate(): void {
    const start = performance.now();
    this.confetti = setInterval(() => {
      const seconds = (performance.now() - start) / 1000;
      const isOver = seconds >= CELEBRATION_SECONDS;
      if (isOver) clearInterval(this.confetti);
      this.update({ celebration: isOver ? undefined : seconds });
    }, CONFETTI_FRAME);
  }

  private update(changes: Partial<Moment<Known>>): void {
    const { commentary, screen, painting } = this;
    const moment = (this.moment = { ...this.moment!, ...changes });
    const { placard } = moment.prompt;
    if (placard) this.lastCard = [paragraphs(placard.heading, [placard.text, placard.answer])];
    this.terminal.draw((size) => {
      const { invitation, appearance } = this;
      if (invitation) {
        const back = say.prompt.page({ hasMore: false });
        return appearance.depth
          ? invitation.painted([], back, size)
          : [...invitation.plain(appearance), [back, ...invitation.tabHint].join(' ')].slice(
              -size.height,
            );
      }
      const scene = sceneOf(commentary, screen, moment);
      const painted =
        this.appearance.depth &&
        painting &&
        paintedScreen(paintedSceneOf(commentary, painting, scene, moment), size);
      return painted || plainScreen(scene, size, this.theme);
    });
  }

  private async flash(changes: Partial<Moment<Known>>, milliseconds: number): Promise<void> {
    if (this.tempo.skips) return;
    this.update(changes);
    await this.tempo.wait(milliseconds);
  }
}
