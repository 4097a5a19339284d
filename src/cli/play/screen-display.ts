import { paragraphs, type Section } from '../../base/section.js';
import type { Known } from '../../catalog/games.js';
import { rollDice } from '../../engine/dice.js';
import type { Step } from '../../engine/match.js';
import type { Screen } from '../../games/looks.js';
import { say } from '../../language/say.js';
import { plainPrompt, type Prompt } from '../../screen/scene.js';
import { tableScreen } from '../../screen/table-screen.js';
import type { Theme } from '../../screen/theme.js';
import type { Commentary } from '../../table/commentary.js';
import { sceneOf, type Moment } from '../../table/scene.js';
import { finalBoard } from '../unattended/transcript.js';
import type { Display } from './display.js';
import { FullScreen } from './full-screen.js';
import type { Keyboard } from './keyboard.js';
import { briefly, commandOf } from './keys.js';
import { page } from './pager.js';

const LOG_ENTRIES = 30;
const TUMBLE = { faces: 3, milliseconds: 50 };
const busy = (): Prompt => plainPrompt('', briefly('skip'));

/** The board, the dice and the last turns on one screen. */
export class ScreenDisplay implements Display {
  private readonly terminal = new FullScreen();
  private commentary!: Commentary<Known>;
  private screen!: Screen<Known>;
  private moment: Moment<Known> | undefined;
  /** A key was pressed: there are no more waits until somebody is asked. */
  private isHurried = false;
  /** When the last sentence appeared. Working out the odds is part of the pause after it. */
  private toldAt = 0;

  constructor(
    private readonly keyboard: Keyboard,
    private readonly theme: Theme,
  ) {}

  async showMatch(commentary: Commentary<Known>, steps: readonly Step<Known>[]): Promise<void> {
    const { setup, names } = commentary.table;
    this.screen = (await setup.game.screen()).screenFor(setup.rules, names, this.theme);
    this.commentary = commentary;
    const { state, player } = steps.at(-1)!;
    this.toldAt = 0;
    this.moment = {
      warning: this.moment?.warning,
      state,
      focus: { player },
      prompt: busy(),
      chances: commentary.chances(state),
      dice: steps.findLast(({ roll }) => roll)?.roll,
      log: steps.map((step) => commentary.tell(step)).filter(Boolean),
    };
  }

  async showStep(step: Step<Known>, isWatched: boolean): Promise<void> {
    const { commentary } = this;
    this.update({ focus: { player: step.player }, prompt: busy(), ending: undefined });
    for (let face = 0; step.roll && face < TUMBLE.faces; face++) {
      await this.flash(
        { dice: rollDice(commentary.table.setup.rules.dice, Math.random) },
        TUMBLE.milliseconds,
      );
    }
    if (step.roll) this.update({ dice: step.roll });
    for (const { state, milliseconds } of this.screen.frames(step.before, step.events)) {
      await this.flash({ state }, milliseconds);
    }
    this.update({ state: step.state });
    this.say(commentary.tell(step));
    this.toldAt = performance.now();
    if (step.endsTurn) this.update({ chances: commentary.chances(step.state) });
    if (isWatched) this.isHurried = false;
  }

  pause(): Promise<void> {
    return this.wait(this.toldAt + this.screen.pauseMilliseconds - performance.now());
  }

  say(notice: string): void {
    if (notice) this.update({ log: [...this.moment!.log.slice(1 - LOG_ENTRIES), notice] });
  }

  ask(prompt: Prompt, focus = this.moment!.focus): void {
    this.isHurried = false;
    this.update({ prompt, focus });
  }

  askAgain(): void {}

  mark(warning: string | undefined): void {
    this.update({ warning });
  }

  async page(sections: readonly Section[]): Promise<void> {
    await page(sections, this.terminal, this.keyboard, this.theme);
    this.update({});
  }

  help(keys: Section): Promise<void> {
    return this.page([
      keys,
      ...this.commentary.rules,
      paragraphs(say.screen.legend(), [this.screen.legend]),
    ]);
  }

  showEnding(lines: readonly string[]): void {
    this.update({ ending: [...this.moment!.log.slice(-1), ...lines], prompt: busy() });
  }

  close(): void {
    this.terminal.close();
    const ending = this.moment?.ending;
    if (ending) {
      process.stdout.write(
        `${[...finalBoard(this.screen, this.commentary.table), ...ending].join('\n')}\n`,
      );
    }
  }

  private update(changes: Partial<Moment<Known>>): void {
    this.moment = { ...this.moment!, ...changes };
    const scene = sceneOf(this.commentary, this.screen, this.moment);
    this.terminal.draw((size) => tableScreen(scene, size, this.theme));
  }

  private async flash(changes: Partial<Moment<Known>>, milliseconds: number): Promise<void> {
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
