/** Chooses how a game is shown: at the table, as a transcript, or as JSON. */
import type { Forecaster } from '../games/forecast.js';
import type { Sitting } from '../games/save.js';
import type { Story } from '../games/story.js';
import type { SaveFile } from './files/save-file.js';
import { inputIsTerminal, outputIsTerminal, themeFor, type DisplayOptions } from './terminal.js';
import { jsonLines } from './unattended/json-lines.js';
import type { Reporter } from './unattended/reporter.js';
import { runUnattended } from './unattended/run.js';

export interface ShowOptions extends DisplayOptions {
  odds?: boolean;
}

export interface SessionOptions extends ShowOptions {
  auto?: boolean;
  maxTurns: number;
}

export const hasPrompts = (options: { json?: boolean; auto?: boolean }): boolean =>
  !options.json && !options.auto && inputIsTerminal() && outputIsTerminal();

async function forecasterOf(
  sitting: Sitting,
  options: ShowOptions,
): Promise<Forecaster | undefined> {
  if (!options.odds && !sitting.setup.odds) return undefined;
  return (await import('../games/forecast.js')).forecasterFor(sitting);
}

export async function storyOf(sitting: Sitting, options: ShowOptions): Promise<Story> {
  const { Story } = await import('../games/story.js');
  return new Story(sitting, themeFor(options), await forecasterOf(sitting, options));
}

export async function reporterFor(
  sitting: Sitting,
  options: ShowOptions,
  preface?: string,
): Promise<Reporter> {
  if (options.json) return jsonLines(sitting, await forecasterOf(sitting, options));
  const { transcript } = await import('./unattended/transcript.js');
  return transcript(await storyOf(sitting, options), options.board, preface);
}

function whyUnattended({ setup }: Sitting, options: SessionOptions): string | undefined {
  if (options.auto) return undefined;
  const stream = inputIsTerminal() ? 'output' : 'input';
  const rolls = setup.dice === 'manual' ? ", reading people's rolls from standard input" : '';
  return `Standard ${stream} is not a terminal, so the game plays itself${rolls}.`;
}

export async function playSitting(
  sitting: Sitting,
  options: SessionOptions,
  file?: SaveFile,
): Promise<void> {
  if (hasPrompts(options)) {
    const { playAtTable } = await import('./table/evening.js');
    return playAtTable(sitting, options, file);
  }
  const reporter = await reporterFor(sitting, options, whyUnattended(sitting, options));
  return runUnattended(sitting, reporter, options.maxTurns, file);
}
