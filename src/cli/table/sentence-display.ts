import type { Step } from '../../engine/match.js';
import type { Section } from '../../games/section.js';
import type { Story } from '../../games/story.js';
import type { Prompt } from '../../screen/scene.js';
import { whileUsingTerminal } from '../suspend.js';
import type { Display } from './display.js';

/** For screen readers: whole sentences, appended, with no cursor movement and no waiting. */
export class SentenceDisplay implements Display {
  private story: Story | undefined;
  /** The prompt that the cursor stands in. */
  private open: Prompt | undefined;
  private warning = '';
  private readonly done = whileUsingTerminal({ letGo: () => {}, takeBack: () => this.askAgain() });

  showGame(story: Story, steps: readonly Step[]): void {
    const last = steps.at(-1)!;
    if (story !== this.story) {
      this.print(
        story.title,
        story.cast(false),
        'Press ? for the rules and keys, w for where everyone stands, q to leave.',
      );
    }
    this.story = story;
    if (steps.length === 1) this.print(story.tell(last));
    else this.print(...sentencesOf(story.where(last.state, last.player)[0]!));
  }

  showStep(step: Step): Promise<void> {
    this.print(this.story!.tell(step), step.endsTurn ? this.story!.odds(step.state) : '');
    return Promise.resolve();
  }

  pause(): Promise<void> {
    return Promise.resolve();
  }

  say(notice: string): void {
    this.print(notice);
  }

  ask(prompt: Prompt): void {
    const { open } = this;
    const { question, typed, menu, selected } = prompt;
    const isSameQuestion = open?.question === question;
    const wasStepped = isSameQuestion && typed === '' && selected !== open.selected;
    if (isSameQuestion && !wasStepped && typed.startsWith(open.typed)) {
      process.stdout.write(typed.slice(open.typed.length));
    } else {
      const entries = menu.map((entry, index) => `${index + 1}. ${entry}`);
      if (!isSameQuestion && menu.length > 0) this.print(question, ...entries);
      else this.print(wasStepped ? entries[selected] : '');
      this.put(prompt);
    }
    this.open = prompt;
  }

  askAgain(): void {
    if (!this.open) return;
    process.stdout.write('\n');
    this.put(this.open);
  }

  mark(warning: string | undefined): void {
    this.warning = warning ? `[${warning}] ` : '';
  }

  page(sections: readonly Section[]): Promise<void> {
    this.print(...sections.flatMap(sentencesOf));
    return Promise.resolve();
  }

  showEnding(lines: readonly string[]): void {
    this.print(...lines);
  }

  close(): void {
    this.done();
    this.print();
  }

  private put({ question, typed, menu, selected }: Prompt): void {
    const choose = `Type a number and Enter, or just Enter for ${selected + 1}:`;
    process.stdout.write(`${this.warning}${menu.length > 0 ? choose : question} ${typed}`);
  }

  private print(...lines: (string | undefined)[]): void {
    const text = lines
      .filter(Boolean)
      .map((line) => `${line}\n`)
      .join('');
    process.stdout.write((this.open ? '\n' : '') + text);
    this.open = undefined;
  }
}

function sentencesOf({ heading, entries }: Section): string[] {
  const sentences = entries.map(({ label, text }) => (label ? `${label}: ${text}` : text));
  return sentences.length ? [`${heading}:`, ...sentences] : [];
}
