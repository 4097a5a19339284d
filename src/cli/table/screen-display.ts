import { rollDice } from '../../engine/dice.js';
import type { Step } from '../../engine/match.js';
import type { Section } from '../../games/section.js';
import { rollOf, type Story } from '../../games/story.js';
import { plainPrompt, type Prompt, type Scene } from '../../screen/scene.js';
import { tableScreen } from '../../screen/table-screen.js';
import type { Theme } from '../../screen/theme.js';
import { finalBoard } from '../unattended/transcript.js';
import type { Display } from './display.js';
import { FullScreen } from './full-screen.js';
import type { Keyboard } from './keyboard.js';
import { commandOf } from './keys.js';
import { page } from './pager.js';

const LOG_ENTRIES = 30;
const TUMBLE = { faces: 3, milliseconds: 50 };
const BUSY = plainPrompt('', ['any key skips']);

/** The board, the dice and the last turns on one screen. */
export class ScreenDisplay implements Display {
  private readonly screen = new FullScreen();
  private story!: Story;
  private scene!: Scene;
  /** A key was pressed: there are no more waits until somebody is asked. */
  private isHurried = false;
  /** When the last sentence appeared. Working out the odds is part of the pause after it. */
  private toldAt = 0;

  constructor(
    private readonly keyboard: Keyboard,
    private readonly theme: Theme,
  ) {}

  showGame(story: Story, steps: readonly Step[]): void {
    const { title, view, names } = (this.story = story);
    const { state, player } = steps.at(-1)!;
    const recent = steps.slice(-LOG_ENTRIES);
    this.toldAt = 0;
    this.scene = {
      warning: (this.scene as Scene | undefined)?.warning,
      title,
      view,
      names,
      state,
      focus: { player },
      prompt: BUSY,
      chances: story.chances(state),
      dice: recent.map(rollOf).findLast(Boolean),
      log: recent.map((step) => story.tell(step)).filter(Boolean),
    };
  }

  async showStep(step: Step, isWatched: boolean): Promise<void> {
    const { story } = this;
    const dice = rollOf(step);
    this.update({ focus: { player: step.player }, prompt: BUSY, ending: undefined });
    for (let face = 0; dice && face < TUMBLE.faces; face++) {
      await this.flash(
        { dice: rollDice(story.sitting.rules.dice, Math.random) },
        TUMBLE.milliseconds,
      );
    }
    if (dice) this.update({ dice });
    for (const { state, milliseconds } of story.view.frames(step.before, step.events)) {
      await this.flash({ state }, milliseconds);
    }
    this.update({ state: step.state });
    this.say(story.tell(step));
    this.toldAt = performance.now();
    if (step.endsTurn) this.update({ chances: story.chances(step.state) });
    if (isWatched) this.isHurried = false;
  }

  pause(): Promise<void> {
    return this.wait(this.toldAt + this.story.view.pauseMilliseconds - performance.now());
  }

  say(notice: string): void {
    if (notice) this.update({ log: [...this.scene.log.slice(1 - LOG_ENTRIES), notice] });
  }

  ask(prompt: Prompt, focus = this.scene.focus): void {
    this.isHurried = false;
    this.update({ prompt, focus });
  }

  askAgain(): void {}

  mark(warning: string | undefined): void {
    this.update({ warning });
  }

  async page(sections: readonly Section[]): Promise<void> {
    await page(sections, this.screen, this.keyboard, this.theme);
    this.update({});
  }

  showEnding(lines: readonly string[]): void {
    this.update({ ending: [...this.scene.log.slice(-1), ...lines], prompt: BUSY });
  }

  close(): void {
    this.screen.close();
    const ending = (this.scene as Scene | undefined)?.ending;
    if (ending) process.stdout.write(`${[...finalBoard(this.story), ...ending].join('\n')}\n`);
  }

  private update(changes: Partial<Scene>): void {
    const scene = (this.scene = { ...this.scene, ...changes });
    this.screen.draw((size) => tableScreen(scene, size, this.theme));
  }

  private async flash(changes: Partial<Scene>, milliseconds: number): Promise<void> {
    if (this.isHurried) return;
    this.update(changes);
    await this.wait(milliseconds);
  }

  /** The key that skips does nothing else, unless it is a command or begins a number. */
  private async wait(milliseconds: number): Promise<void> {
    if (this.isHurried || milliseconds <= 0) return;
    await this.keyboard.pause(milliseconds);
    const key = this.keyboard.peek();
    if (key === undefined) return;
    this.isHurried = true;
    if (!commandOf(key) && !/^\d$/.test(key)) await this.keyboard.next();
  }
}
