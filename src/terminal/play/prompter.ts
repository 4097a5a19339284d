import { setImmediate as breathe } from 'node:timers/promises';
import type { Section } from '../../present/section.js';
import type { Known } from '../../catalog/games.js';
import { latestOf, stepsOf } from '../../engine/history.js';
import type { Input, Match, Step } from '../../engine/match.js';
import { say } from '../../language/say.js';
import { plainPrompt } from '../../cells/scene.js';
import type { Commentary } from '../../play/commentary.js';
import type { Table } from '../../play/table.js';
import { playAgain } from '../suggested-commands.js';
import type { Console } from './console.js';
import type { Autosave } from '../../node/saves/autosave.js';
import { briefly, commandOf, keysHelp, yesKeys, type Command } from './keys.js';
import {
  askForRoll,
  askKey,
  askToChoose,
  askToJudge,
  askToRoll,
  askYesOrNo,
  type Answer,
} from './prompts.js';

export type Parting = 'leave' | 'rematch';

/** Asks the people at the keys for their inputs, and shows them what the table tells. */
export class Prompter {
  protected readonly table: Table<Known>;
  /** What the table has told and the display has yet to show. */
  protected readonly news: (Step<Known> | 'undo')[] = [];
  /** The menu entry that a hint has picked out. */
  private hinted = 0;
  private hasShownEnding = false;

  constructor(
    protected readonly terminal: Console,
    protected readonly commentary: Commentary<Known>,
    private readonly maxTurns: number,
    private readonly autosave?: Autosave,
  ) {
    this.table = commentary.table;
    this.table.subscribe({
      onStep: (step) => this.news.push(step),
      onUndo: () => this.news.push('undo'),
    });
  }

  async play(): Promise<Parting> {
    await this.show();
    for (;;) {
      const command = this.hasStopped ? await this.offerRematch() : await this.takeStep();
      const parting = command === 'rematch' ? command : command && (await this.obey(command));
      if (parting) return parting;
      for (const news of this.news.splice(0)) await this.show(news);
    }
  }

  protected get match(): Match<Known> {
    return this.table.match;
  }

  /** To stand on the screen for as long as it is true. */
  protected get mark(): string | undefined {
    return this.autosave?.mark;
  }

  protected get keys(): Section {
    return keysHelp();
  }

  protected onAnswerShown(): void {}

  protected async save(): Promise<void> {
    await this.autosave?.keep(this.table);
  }

  protected get vacantSeats(): number[] {
    return [];
  }

  private get hasStopped(): boolean {
    return this.match.need.kind === 'over' || this.match.turns >= this.maxTurns;
  }

  protected get player(): number {
    const { need } = this.match;
    return need.kind === 'over' ? (need.winner ?? 0) : need.player;
  }

  protected get name(): string {
    return this.table.names[this.player]!;
  }

  private get hasNoPeople(): boolean {
    return this.table.names.every((_, seat) => this.match.isBot(seat));
  }

  /** Saves first, so that nothing is seen that could be lost. With no news, shows the whole match. */
  protected async show(news?: Step<Known> | 'undo'): Promise<void> {
    const {
      autosave,
      terminal: { keyboard, display },
    } = this;
    [this.hinted, this.hasShownEnding] = [0, false];
    const wasFailing = autosave?.file.failure;
    await this.save();
    if (typeof news === 'object') await display.showStep(news, this.hasNoPeople);
    else {
      await display.showMatch(
        this.commentary,
        await keyboard.during(latestOf(stepsOf(this.match))),
      );
    }
    display.mark(this.mark);
    if (autosave?.file.failure && !wasFailing) {
      display.say(`${autosave.file.failure} ${say.save.playsOn()}`);
    }
    if (news === 'undo') display.say(say.prompt.undone({ name: this.name }));
  }

  /** Gives the command, if one is given in place of the step. */
  protected async takeStep(): Promise<Command | 'rematch' | void> {
    if (this.match.awaitsPerson) {
      const answer = await this.askPerson();
      if ('command' in answer) return answer.command;
      if (answer.value) this.table.submit(this.player, answer.value);
      else this.table.advance();
      return;
    }
    const { keyboard, display } = this.terminal;
    await display.pause();
    await breathe();
    const command = commandOf(keyboard.peek());
    if (command || (this.hasNoPeople && keyboard.peek())) await keyboard.next();
    if (command) keyboard.spendLine();
    else this.table.advance();
    return command;
  }

  /** The answer is no input where the seeded dice are to be rolled. */
  protected async askPerson(): Promise<Answer<Input | undefined>> {
    const { match, terminal, player, name } = this;
    const { need, state, setup } = match;
    const { words } = this.commentary;
    if (need.kind === 'choice' && need.card) {
      const answer = await askToJudge(terminal, need.card, name, player, () =>
        this.onAnswerShown(),
      );
      return 'value' in answer
        ? { value: setup.game.keyOf(need.choices[answer.value ? 0 : 1]!) }
        : answer;
    }
    if (need.kind === 'choice') {
      const answer = await askToChoose(terminal, {
        question: words.question(state),
        player,
        entries: need.choices.map((choice) => ({
          choice,
          value: choice,
          text: this.describe(choice),
        })),
        selected: this.hinted,
      });
      return 'value' in answer ? { value: setup.game.keyOf(answer.value) } : answer;
    }
    if (match.awaitsTypedRoll) {
      return askForRoll(
        terminal,
        { name, isRollOff: match.isRollingOff },
        player,
        setup.rules.dice,
      );
    }
    const answer = await askToRoll(terminal, name, player);
    return 'value' in answer ? { value: undefined } : answer;
  }

  private describe(choice: Known['choice']): string {
    return this.commentary.words.describe(
      choice,
      this.match.state,
      this.terminal.theme.glyphs.leadsTo,
    );
  }

  protected async showEnding(more: readonly string[]): Promise<void> {
    if (this.hasShownEnding) return;
    await this.terminal.display.pause();
    this.terminal.display.showEnding([...this.commentary.ending(), ...more]);
    this.hasShownEnding = true;
  }

  protected async offerRematch(): Promise<Command | 'rematch' | void> {
    const { terminal } = this;
    await this.showEnding([playAgain(this.table.setup)]);
    if (this.match.status === 'unfinished') return 'leave';
    // Not Enter: a child who keeps pressing it must not dismiss the ending.
    const prompt = plainPrompt(
      say.prompt.rematch(),
      this.table.setup.hosting ? [] : briefly('undo'),
    );
    const answer = await askKey(terminal, prompt, ['r', ...yesKeys(), 'n']);
    if ('command' in answer) return answer.command;
    return answer.value === 'n' ? 'leave' : 'rematch';
  }

  protected async obey(command: Command): Promise<'leave' | void> {
    const { display, keyboard } = this.terminal;
    switch (command) {
      case 'leave':
        return command;
      case 'remove':
      case 'showLink':
      case 'agree':
      case 'giveSeat':
      case 'news':
        return;
      case 'help':
        return display.help(this.keys);
      case 'where':
        return display.page([
          ...display.lastCard,
          ...this.commentary.where(this.match.state, this.player),
        ]);
      case 'hint':
        return display.say(this.hint());
      case 'undo':
        if (!(await keyboard.during(this.table.undo(this.vacantSeats)))) {
          display.say(say.prompt.nothingToUndo());
        }
        return;
      case 'faster':
      case 'slower':
        return display.changeSpeed(command);
      case 'handOver':
        return this.handOver();
    }
  }

  private hint(): string {
    const { need, state } = this.match;
    if (need.kind !== 'choice' || need.card) return say.prompt.noHint();
    const { choice, reason } = this.commentary.words.hint(state);
    this.hinted = need.choices.indexOf(choice);
    return say.prompt.hint({ number: this.hinted + 1, choice: this.describe(choice), reason });
  }

  private async handOver(): Promise<'leave' | void> {
    const { terminal, player, name } = this;
    if (!this.match.awaitsPerson) return terminal.display.say(say.prompt.handOverLater());
    const answer = await askYesOrNo(terminal, say.prompt.handOver({ name }));
    if ('command' in answer) return this.obey(answer.command);
    if (answer.value) this.table.changeHands(player);
  }
}
