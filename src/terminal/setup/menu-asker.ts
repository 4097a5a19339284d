import type { Key } from 'node:readline';
import { hasColour, type Theme } from '../../cells/theme.js';
import { objectionTo } from '../../language/errors.js';
import { say } from '../../language/say.js';
import { screenSize } from '../appearance.js';
import { hangUp, Interrupted, Left } from '../exits.js';
import { suspend, whileUsingTerminal } from '../suspend.js';
import { WentBack, type Asker, type Offer } from '../../present/asker.js';

const [SUSPENDED, RESUMED] = [Symbol(), Symbol()];
const SHOW_CURSOR = '\x1b[?25h';

/** The title and the help around the first menu take these. */
const [ROWS_AROUND_MENU, LEAST_ROWS] = [18, 10];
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
        picked.map(({ name }) => name).join(' ') || say.setup.none(),
    },
  });

  /** inquirer cannot redraw, so after Ctrl-Z the question is put again with what was typed. */
  async function ask<Value>(question: object, typed = ''): Promise<Value> {
    // Left alone, inquirer hangs on Ctrl-D and kills the process on Ctrl-C and Ctrl-Z.
    const stop = new AbortController();
    const transformer = (text: string): string => (typed = text);
    const onKeypress = (_: string, key: Key): void => {
      const { ctrl, name } = key;
      if (ctrl && name === 'c') stop.abort(new Interrupted());
      else if (ctrl && name === 'd') stop.abort(new Left());
      else if (name === 'escape') stop.abort(new WentBack());
      else if (ctrl && name === 'z') {
        key.name = undefined;
        stop.abort(SUSPENDED);
      }
    };
    process.stdin.prependListener('keypress', onKeypress).prependListener('error', hangUp);
    const done = whileUsingTerminal({
      letGo: () => {
        process.stdin.setRawMode(false);
        process.stdout.write(SHOW_CURSOR);
      },
      takeBack: () => stop.abort(RESUMED),
    });
    try {
      const prompt = inquirer.createPromptModule({ signal: stop.signal });
      const again = typed && { default: typed, prefill: 'editable' };
      const whole = { name: 'answer', transformer, ...question, ...again };
      return (await prompt<{ answer: Value }>([whole] as never)).answer;
    } catch (error) {
      const reason: unknown = stop.signal.aborted ? stop.signal.reason : error;
      if (reason === SUSPENDED) suspend();
      else if (reason !== RESUMED) throw reason;
    } finally {
      done();
      process.stdin.off('keypress', onKeypress).off('error', hangUp);
    }
    return ask(question, typed);
  }

  return {
    pickOne: (message, offers, usual) =>
      ask({
        type: 'select',
        default: usual,
        pageSize: Math.max(LEAST_ROWS, screenSize().height - ROWS_AROUND_MENU),
        message,
        choices: offers,
        theme: lookWith(say.setup.pickOneKeys()),
      }),
    pickAny: (message, offers, check, ticked) =>
      ask({
        type: 'checkbox',
        default: ticked,
        pageSize: offers.length,
        message,
        choices: offers,
        validate: (picked: Offer<string>[]) =>
          objectionTo(() => check(picked.map(({ value }) => value))) ?? true,
        theme: lookWith(say.setup.pickAnyKeys()),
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
