/** The questions of a turn. Each ends in an answer, in one of the commands, or as outdated. */
import { graphemes } from '../../base/wrap.js';
import type { Known } from '../../catalog/games.js';
import { plainPrompt, type Prompt } from '../../cells/scene.js';
import { exampleRoll, readRoll, type Dice, type Roll } from '../../engine/dice.js';
import type { Focus } from '../../games/looks.js';
import { say } from '../../language/say.js';
import type { Appearance } from '../appearance.js';
import { hearingSignals } from '../exits.js';
import { Speaker } from '../sound/speaker.js';
import type { Display } from './display.js';
import { Keyboard, keyIn, type InputEvent } from './keyboard.js';
import { briefly, commandOf, type Command } from './keys.js';
import { ScreenDisplay } from './screen-display.js';
import { SentenceDisplay } from './sentence-display.js';

export type Answer<Value> = { value: Value } | { command?: Command };

const MOST_TYPED = 20;

function edited(typed: string, event: InputEvent): string {
  const key = keyIn(event);
  if (key === 'backspace') return typed.slice(0, -1);
  if (key === 'escape' || event.type === 'line-end') return '';
  return key.length === 1 ? (typed + key).trimStart().slice(0, MOST_TYPED) : typed;
}

export class Prompts {
  /** Breaks off the open question. */
  outdated: AbortSignal | undefined;

  constructor(
    readonly keyboard: Keyboard,
    readonly display: Display,
  ) {}

  /** Waits for one of the given keys. */
  async key(prompt: Prompt, keys: readonly string[], player?: number): Promise<Answer<string>> {
    this.display.ask(prompt, player === undefined ? undefined : { player });
    for (;;) {
      const { event, command } = await this.next();
      const key = keyIn(event);
      if (keys.includes(key)) {
        if (key.length === 1) this.keyboard.spendLine();
        return { value: key };
      }
      if (command || !event) return { command };
    }
  }

  async roll(prompt: Prompt, player: number, dice: Dice): Promise<Answer<Roll>> {
    for (let typed = ''; ;) {
      this.display.ask({ ...prompt, typed }, { player });
      const { event, command } = await this.next(typed);
      if (command || !event) return { command };
      if (keyIn(event) === 'enter' && typed) {
        const roll = readRoll(dice, typed);
        if (roll) return { value: roll };
        this.display.say(say.prompt.notARoll({ ...dice, typed, example: exampleRoll(dice) }));
        typed = '';
      } else typed = edited(typed, event);
    }
  }

  /** Any words, up to Enter. Every letter is part of them, so only Ctrl-D is a command. */
  async line(prompt: Prompt, draft: { typed: string }, most: number): Promise<Answer<string>> {
    for (;;) {
      this.display.ask({ ...prompt, typed: draft.typed });
      const { event, command } = await this.next(' ');
      if (command || !event) return { command };
      if (keyIn(event) === 'enter' && draft.typed.trim()) return { value: draft.typed.trim() };
      if (keyIn(event) === 'backspace') draft.typed = graphemes(draft.typed).slice(0, -1).join('');
      if (event.type === 'key' && event.text) {
        draft.typed = (draft.typed + event.text).slice(0, most);
      }
    }
  }

  /** Gives the index of an entry of the prompt's menu, or one of the `inputs` if that was clicked. */
  async menu<Input extends string = never>(
    prompt: Prompt,
    focusAt: (selected: number) => Focus<Known>,
    inputs: readonly Input[] = [],
  ): Promise<Answer<number | NoInfer<Input>>> {
    const count = prompt.menu.length;
    const steps: Record<string, number> = {
      up: count - 1,
      left: count - 1,
      right: 1,
      down: 1,
      tab: 1,
    };
    for (let [{ selected }, typed] = [prompt, '']; ;) {
      this.display.ask({ ...prompt, typed, selected }, focusAt(selected));
      const { event, command } = await this.next();
      if (command || !event) return { command };
      if (event.type === 'click' && event.target) {
        const { target } = event;
        const value =
          'entry' in target ? target.entry : inputs.find((input) => input === target.input);
        if (typeof value === 'string' || (value ?? count) < count) return { value: value! };
      }
      const key = keyIn(event);
      if (key === 'enter') {
        if (typed === '' || Number(typed) === selected + 1) return { value: selected };
        this.display.say(say.prompt.notAChoice({ typed, count }));
      }
      typed = key === 'enter' || steps[key] ? '' : edited(typed, event);
      selected = prompt.menu[Number(typed) - 1]
        ? Number(typed) - 1
        : (selected + (steps[key] ?? 0)) % count;
    }
  }

  /** A menu whose entries stand for nothing on the board. */
  pick(question: string, menu: readonly string[], player: number): Promise<Answer<number>> {
    return this.menu({ ...plainPrompt(question, briefly('pick')), menu }, () => ({ player }));
  }

  /** In the middle of a number, a letter is a slip of the finger and not a command. */
  private async next(typed = ''): Promise<{ event?: InputEvent; command?: Command }> {
    const event = await this.keyboard.next(this.outdated);
    if (event?.type === 'line-end') this.display.askAgain();
    const command = typed === '' || event?.type === 'closed' ? commandOf(event) : undefined;
    if (command) this.keyboard.spendLine();
    return { event, command };
  }
}

/** Takes over the terminal, and gives it back as it was whatever happens. */
export async function withPrompts(
  appearance: Appearance,
  use: (prompts: Prompts) => Promise<void>,
): Promise<void> {
  const keyboard = new Keyboard(!appearance.mayRedraw);
  const speaker = new Speaker(appearance.sound);
  const display = appearance.mayRedraw
    ? new ScreenDisplay(keyboard, appearance, speaker)
    : new SentenceDisplay(speaker);
  try {
    await hearingSignals(() => use(new Prompts(keyboard, display)));
  } finally {
    await display.close();
    keyboard.close();
  }
}
