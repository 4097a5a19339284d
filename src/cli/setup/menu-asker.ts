import type { Key } from 'node:readline';
import { hasColour, type Theme } from '../../screen/theme.js';
import { Interrupted, Left } from '../exits.js';
import { objectionTo, type Asker, type Offer } from './asker.js';

const ASCII_LOOK = {
  prefix: { idle: '?', done: '*' },
  icon: { cursor: '>', checked: '[x]', unchecked: '[ ]' },
};

/** The set-up questions as inquirer's menus. */
export async function menuAsker(theme: Theme): Promise<Asker> {
  // inquirer's own colours heed only the environment.
  if (!hasColour(theme)) process.env['FORCE_COLOR'] = '0';
  const { default: inquirer } = await import('inquirer');
  const lookWith = (keys: string): object => ({
    ...(theme.unicode ? {} : ASCII_LOOK),
    style: {
      keysHelpTip: () => theme.paint.dim(keys),
      renderSelectedChoices: (picked: Offer<string>[]) =>
        picked.map(({ value }) => value).join(', ') || 'none',
    },
  });

  async function ask<Value>(question: object): Promise<Value> {
    // Left alone, inquirer hangs on Ctrl-D and kills the process on Ctrl-C.
    const stop = new AbortController();
    const onKeypress = (_: string, { ctrl, name }: Key): void => {
      if (ctrl && name === 'c') stop.abort(new Interrupted());
      if (ctrl && name === 'd') stop.abort(new Left());
    };
    process.stdin.prependListener('keypress', onKeypress);
    try {
      const prompt = inquirer.createPromptModule({ signal: stop.signal });
      return (await prompt<{ answer: Value }>([{ name: 'answer', ...question } as never])).answer;
    } catch (error) {
      throw stop.signal.aborted ? stop.signal.reason : error;
    } finally {
      process.stdin.off('keypress', onKeypress);
    }
  }

  return {
    pickOne: (message, offers) =>
      ask({
        type: 'select',
        message,
        choices: offers,
        theme: lookWith('Arrows move, Enter picks.'),
      }),
    pickAny: (message, offers, check) =>
      ask({
        type: 'checkbox',
        message,
        choices: offers,
        validate: (picked: Offer<string>[]) =>
          objectionTo(() => check(picked.map(({ value }) => value))) ?? true,
        theme: lookWith('Arrows move, Space ticks, Enter goes on.'),
      }),
    type: async (message, usual, read) => {
      const validate = (typed: string): string | true => objectionTo(() => read(typed)) ?? true;
      return read(
        await ask({ type: 'input', message, default: usual, validate, theme: lookWith('') }),
      );
    },
    close: () => {},
  };
}
