import { setImmediate as breathe } from 'node:timers/promises';
import { latestOf, stepsOf, undone } from '../../engine/history.js';
import type { Match, Step } from '../../engine/match.js';
import type { Story } from '../../games/story.js';
import { playAgain } from '../command-line.js';
import type { Keeper } from '../files/keeper.js';
import { helpPage, type Console } from './console.js';
import { briefly, commandOf, KEYS_HELP, type Command } from './keys.js';
import { askForRoll, askToChoose, askToRoll, askYesOrNo, type Answer } from './prompts.js';

export type Parting = 'leave' | 'rematch';

/** One game with people at the keys. */
export class Table {
  /** The menu entry that a hint has picked out. */
  private hinted = 0;
  private hasShownEnding = false;

  constructor(
    private readonly terminal: Console,
    private readonly story: Story,
    private readonly maxTurns: number,
    private readonly keeper?: Keeper,
  ) {}

  async play(): Promise<Parting> {
    await this.showGame();
    for (;;) {
      const answer = this.hasStopped ? await this.offerRematch() : await this.nextStep();
      if ('value' in answer) {
        if (typeof answer.value === 'string') return answer.value;
        await this.show(answer.value);
      } else if ((await this.obey(answer.command)) === 'leave') return 'leave';
    }
  }

  private get match(): Match {
    return this.story.sitting.match;
  }

  private get hasStopped(): boolean {
    return this.match.need.kind === 'over' || this.match.turns >= this.maxTurns;
  }

  private get player(): number {
    const { need } = this.match;
    return need.kind === 'over' ? (need.winner ?? 0) : need.player;
  }

  private get hasNoPeople(): boolean {
    return this.story.names.every((_, seat) => this.match.isBot(seat));
  }

  private async showGame(): Promise<void> {
    const { keyboard, display } = this.terminal;
    this.hinted = 0;
    this.hasShownEnding = false;
    const complaint = await this.keep();
    display.showGame(this.story, await keyboard.during(latestOf(stepsOf(this.match))));
    this.tellOfSaving(complaint);
  }

  private async show(step: Step): Promise<void> {
    this.hinted = 0;
    const complaint = await this.keep();
    await this.terminal.display.showStep(step, this.hasNoPeople);
    this.tellOfSaving(complaint);
  }

  /** Gives the complaint, if saving has just begun to fail. */
  private async keep(): Promise<string | undefined> {
    const earlier = this.keeper?.file.failure;
    await this.keeper?.keep(this.story.sitting);
    return earlier ? undefined : this.keeper?.file.failure;
  }

  private tellOfSaving(complaint: string | undefined): void {
    this.terminal.display.mark(this.keeper?.mark);
    if (complaint) this.terminal.display.say(`${complaint} Play goes on.`);
  }

  private async nextStep(): Promise<Answer<Step>> {
    if (this.match.awaitsPerson) return this.askPerson();
    const { keyboard, display } = this.terminal;
    await display.pause();
    await breathe();
    const command = commandOf(keyboard.peek());
    if (command || (this.hasNoPeople && keyboard.peek())) await keyboard.next();
    if (command) keyboard.spendLine();
    return command ? { command } : { value: this.match.advance() };
  }

  private async askPerson(): Promise<Answer<Step>> {
    const { match, terminal, player } = this;
    const { need, game, state } = match;
    const { view, names } = this.story;
    const name = names[player]!;
    if (need.kind === 'choice') {
      const answer = await askToChoose(terminal, {
        question: `${name}, ${view.question(state)}`,
        player,
        entries: need.choices.map((choice) => ({ choice, text: view.describe(choice, state) })),
        selected: this.hinted,
      });
      return 'value' in answer
        ? { value: match.apply(game.keyOf(need.choices[answer.value])) }
        : answer;
    }
    if (match.awaitsTypedRoll) {
      const opening = `${name}, ${match.isRollingOff ? 'roll for who starts' : 'type your roll'}`;
      const answer = await askForRoll(terminal, opening, player, game.dice);
      return 'value' in answer ? { value: match.apply(answer.value) } : answer;
    }
    const answer = await askToRoll(terminal, name, player);
    return 'value' in answer ? { value: match.advance() } : answer;
  }

  private async offerRematch(): Promise<Answer<Parting>> {
    const { terminal, story } = this;
    if (!this.hasShownEnding) {
      await terminal.display.pause();
      terminal.display.showEnding([...story.ending(), playAgain(story.sitting.setup)]);
      this.hasShownEnding = true;
    }
    if (this.match.status === 'unfinished') return { value: 'leave' };
    const answer = await askYesOrNo(terminal, 'A rematch?', briefly('leave', 'undo'));
    return 'value' in answer ? { value: answer.value ? 'rematch' : 'leave' } : answer;
  }

  private async obey(command: Command): Promise<'leave' | void> {
    const { story, terminal } = this;
    switch (command) {
      case 'leave':
        return command;
      case 'help':
        return terminal.display.page(helpPage(story, KEYS_HELP));
      case 'where':
        return terminal.display.page(story.where(this.match.state, this.player));
      case 'hint':
        return this.hint();
      case 'undo':
        return this.undo();
      case 'handOver':
        return this.handOver();
    }
  }

  private hint(): void {
    const { need, state } = this.match;
    const { view } = this.story;
    const { display } = this.terminal;
    if (need.kind !== 'choice') return display.say('There is no choice to make just now.');
    const { choice, reason } = view.hint(state);
    this.hinted = need.choices.indexOf(choice);
    display.say(
      `Hint: pick ${this.hinted + 1} (${view.describe(choice, state)}), because ${reason}.`,
    );
  }

  private async undo(): Promise<void> {
    const { display, keyboard } = this.terminal;
    const earlier = await keyboard.during(undone(this.match));
    if (!earlier) return display.say('There is nothing to undo.');
    this.story.sitting.match = earlier;
    await this.showGame();
    display.say(`Undone: it is ${this.story.names[this.player]}'s turn again.`);
  }

  private async handOver(): Promise<'leave' | void> {
    const { match, player } = this;
    if (!match.awaitsPerson) return this.terminal.display.say('Press c on your own turn.');
    const question = `Let the computer play for ${this.story.names[player]} from now on?`;
    const answer = await askYesOrNo(this.terminal, question, []);
    if ('command' in answer) return this.obey(answer.command);
    if (answer.value) await this.show(match.apply({ handOver: player }));
  }
}
