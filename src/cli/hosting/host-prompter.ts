import { paragraphs, type Section } from '../../base/section.js';
import type { Known } from '../../catalog/games.js';
import { say } from '../../language/say.js';
import type { Guest } from '../../remote/guest-list.js';
import type { Room } from '../../remote/room.js';
import { awayNotice } from '../../remote/status.js';
import { plainPrompt } from '../../screen/scene.js';
import { briefly, keysHelp, type Command } from '../play/keys.js';
import { Prompter, type Parting } from '../play/prompter.js';
import { askKey, askToChoose } from '../play/prompts.js';

/** The prompter of a table with guests: it waits for them, and can replace or remove them. */
export class HostPrompter extends Prompter {
  private isWaiting = false;

  constructor(
    private readonly room: Room<Known>,
    private readonly link: string,
    ...parts: ConstructorParameters<typeof Prompter>
  ) {
    super(...parts);
  }

  override async play(): Promise<Parting> {
    const { display, keyboard } = this.terminal;
    const stopListening = this.room.changes.listen(() => {
      display.mark(this.mark);
      if (this.isWaiting) keyboard.tellOfNews();
    });
    return super.play().finally(stopListening);
  }

  protected override get mark(): string | undefined {
    return [super.mark, awayNotice(this.room.list.away)].filter(Boolean).join('; ') || undefined;
  }

  protected override get keys(): Section {
    return keysHelp([]);
  }

  protected override onAnswerShown(): void {
    this.room.showAnswer();
  }

  protected override async takeStep(): ReturnType<Prompter['takeStep']> {
    const { room, terminal, name, player } = this;
    if (!room.awaited) return super.takeStep();
    if (room.takeInput()) return;
    const isAway = room.awaited.standing !== 'here';
    const keys = briefly('help', 'handOver', 'remove', 'leave', 'undo');
    this.isWaiting = true;
    const answer = await askKey(
      terminal,
      plainPrompt(say.guest.waitingFor({ name, isAway }), keys),
      [],
      player,
    );
    this.isWaiting = false;
    return 'command' in answer ? answer.command : undefined;
  }

  protected override async obey(command: Command): Promise<'leave' | void> {
    const { display } = this.terminal;
    // Guests have been told the seed, so they would know every roll.
    if (command === 'undo' && this.match.status !== 'unfinished') {
      return display.say(say.host.noUndo());
    }
    if (command === 'showLink') return display.page([paragraphs(say.host.invite(), [this.link])]);
    return command === 'remove' ? this.removeGuest() : super.obey(command);
  }

  private async removeGuest(): Promise<'leave' | void> {
    const { room, terminal, table, player } = this;
    const guests = room.list.guests.filter(({ standing }) => standing !== 'removed');
    const entries = [
      { text: say.host.nobody(), value: undefined },
      ...guests.map((guest) => ({ text: guest.name, value: guest })),
    ];
    const answer = await askToChoose<Guest | undefined>(terminal, {
      question: say.host.removeWhom(),
      player,
      entries,
      selected: 0,
    });
    if ('command' in answer) return this.obey(answer.command);
    if (!answer.value) return;
    const seat = table.names.indexOf(answer.value.name);
    room.remove(answer.value);
    if (!this.match.isBot(seat)) table.handOver(seat);
  }
}
