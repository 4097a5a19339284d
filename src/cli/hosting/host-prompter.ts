import type { Section } from '../../present/section.js';
import type { Known } from '../../catalog/games.js';
import { say } from '../../language/say.js';
import type { Room } from '../../remote/room.js';
import { awayNotice } from '../../remote/status.js';
import { plainPrompt } from '../../cells/scene.js';
import { briefly, keysHelp, type Command } from '../../terminal/play/keys.js';
import { Prompter, type Parting } from '../../terminal/play/prompter.js';
import { askKey, askToChoose } from '../../terminal/play/prompts.js';
import type { Invitation } from '../../terminal/hosting/invitation.js';

/** The prompter of a table with guests: it waits for them, and can replace or remove them. */
export class HostPrompter extends Prompter {
  private isWaiting = false;

  constructor(
    private readonly room: Room<Known>,
    private readonly invitation: Invitation,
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
    const { list, seating } = this.room;
    const claim = seating.claimants[0]?.claim;
    const guests = claim ? say.host.claim({ name: claim.name }) : awayNotice(list.away);
    return [super.mark, guests].filter(Boolean).join('; ') || undefined;
  }

  protected override get vacantSeats(): number[] {
    return this.table.names.flatMap((name, seat) =>
      this.room.list.names.includes(name) ? [] : [seat],
    );
  }

  protected override async save(): Promise<void> {
    await super.save();
    this.room.publish();
  }

  protected override get keys(): Section {
    return keysHelp([]);
  }

  protected override onAnswerShown(): void {
    this.room.showAnswer();
  }

  protected override async takeStep(): ReturnType<Prompter['takeStep']> {
    const { room, terminal, name, player } = this;
    if (room.takeInput()) return;
    if (!room.awaited) return super.takeStep();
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
    if (command === 'showLink') return display.invite(this.invitation);
    if (command === 'agree') return this.agree();
    if (command === 'giveSeat') return this.giveSeat();
    return command === 'remove' ? this.removeGuest() : super.obey(command);
  }

  private async agree(): Promise<void> {
    const [visitor] = this.room.seating.claimants;
    if (visitor) this.room.give(visitor.claim!.name, visitor);
    await this.save();
  }

  private async giveSeat(): Promise<void> {
    const { room, table } = this;
    const watchers = room.seating.watchers;
    if (watchers.length === 0) return this.terminal.display.say(say.host.noWatchers());
    const visitor = await this.pick(
      say.host.giveToWhom(),
      watchers,
      ({ wished }, at) => wished || say.host.watcher({ number: at + 1 }),
    );
    const seats = table.names.filter((name) => !room.list.locals.includes(name));
    const name = visitor && (await this.pick(say.host.whichSeat(), seats, (each) => each));
    if (name) room.give(name, visitor);
    await this.save();
  }

  private async removeGuest(): Promise<void> {
    const { room, table } = this;
    const chosen = await this.pick(
      say.host.removeWhom(),
      [...room.list.guests, ...room.seating.claimants],
      (each) => ('token' in each ? each.name : say.host.claimant({ name: each.claim!.name })),
    );
    if (!chosen) return;
    if (!('token' in chosen)) return room.refuseClaim(chosen);
    const seat = table.names.indexOf(chosen.name);
    room.remove(chosen);
    if (!this.match.isBot(seat)) table.changeHands(seat);
    await this.save();
  }

  /** Any command key closes the menu. */
  private async pick<Value>(
    question: string,
    values: readonly Value[],
    label: (value: Value, at: number) => string,
  ): Promise<Value | undefined> {
    const entries = [
      { text: say.host.nobody(), value: undefined },
      ...values.map((value, at) => ({ text: label(value, at), value })),
    ];
    const answer = await askToChoose(this.terminal, {
      question,
      player: this.player,
      entries,
      selected: 0,
    });
    return 'value' in answer ? answer.value : undefined;
  }
}
