import type { Section } from '../../present/section.js';
import { escaped } from '../../base/text.js';
import type { Known } from '../../catalog/games.js';
import { say } from '../../language/say.js';
import { awayNotice, roleWords, waitingWords } from '../../remote/status.js';
import type { Visit } from '../../remote/visit.js';
import { placardOf, plainPrompt } from '../../cells/scene.js';
import type { Commentary } from '../../play/commentary.js';
import type { Console } from '../../terminal/play/console.js';
import {
  briefly,
  commandOf,
  HOSTS_COMMANDS,
  keysHelp,
  type Command,
} from '../../terminal/play/keys.js';
import { Prompter, type Parting } from '../../terminal/play/prompter.js';
import { askKey } from '../../terminal/play/prompts.js';

const NOT_A_GUESTS: readonly Command[] = [...HOSTS_COMMANDS, 'undo', 'handOver'];

/** The prompter of a guest: it shows the host's steps, and asks only for this guest's inputs. */
export class GuestPrompter extends Prompter {
  private isAsking = false;

  constructor(
    private readonly visit: Visit<Known>,
    terminal: Console,
    commentary: Commentary<Known>,
    private notice: string | undefined,
  ) {
    super({ ...terminal, isGuest: true }, commentary, Infinity);
  }

  /** A `rematch` is any other table that the host has sent, after an undo too. */
  override async play(): Promise<Parting> {
    const { display, keyboard } = this.terminal;
    let role = roleWords(this.visit);
    const stopListening = this.visit.changes.listen(() => {
      if (role !== (role = roleWords(this.visit)) && !this.visit.farewell) this.notice = role;
      display.mark(this.mark);
      // Someone else's coming and going must not wipe out a half-made choice.
      if (!this.isAsking || !this.visit.isAsked) keyboard.tellOfNews();
    });
    return super.play().finally(stopListening);
  }

  protected override get mark(): string | undefined {
    return awayNotice(this.visit.company.away);
  }

  protected override get keys(): Section {
    return keysHelp(NOT_A_GUESTS);
  }

  protected override offerRematch(): ReturnType<Prompter['takeStep']> {
    return this.takeStep();
  }

  protected override async takeStep(): ReturnType<Prompter['takeStep']> {
    const { visit, match } = this;
    const { keyboard, display, isAnimated } = this.terminal;
    if (this.notice) display.say(this.notice);
    this.notice = undefined;
    if (commandOf(keyboard.peek())) return commandOf(await keyboard.next());
    const hurries = isAnimated && visit.isBehind;
    let news = visit.next();
    while (news === 'card' || (hurries && typeof news === 'object')) news = visit.next();
    if (typeof news === 'string') return 'rematch';
    if (hurries && this.news.splice(0).length > 0) return this.show();
    if (news) return;
    if (match.status !== 'unfinished') {
      await this.showEnding([say.guest.seed({ seed: escaped(visit.mirror.seed ?? '') })]);
    } else if (visit.farewell) return 'leave';
    if (visit.hasNews) return;
    return visit.isAsked ? this.answer() : this.wait();
  }

  protected override async obey(command: Command): Promise<'leave' | void> {
    return NOT_A_GUESTS.includes(command)
      ? this.terminal.display.say(say.guest.hostsAlone())
      : super.obey(command);
  }

  private async answer(): Promise<Command | void> {
    this.isAsking = true;
    const answer = await this.askPerson();
    this.isAsking = false;
    return 'command' in answer ? answer.command : this.visit.answer(answer.value);
  }

  private async wait(): Promise<Command | void> {
    const { need } = this.match;
    const card = need.kind === 'choice' ? need.card : undefined;
    const prompt = {
      ...plainPrompt(waitingWords(this.visit), briefly('help', 'leave', 'where')),
      placard: card && placardOf(card, true),
    };
    const answer = await askKey(this.terminal, prompt, [], this.player);
    return 'command' in answer ? answer.command : undefined;
  }
}
