/** Chooses how a match is played and shown: with prompts, as a transcript, or as JSON. */
import type { Known } from '../catalog/games.js';
import type { Setup } from '../catalog/setup.js';
import type { Match } from '../engine/match.js';
import { say } from '../language/say.js';
import type { SaveFile } from '../node/save-file.js';
import { Table } from '../table/table.js';
import {
  appearanceOf,
  inputIsTerminal,
  outputIsTerminal,
  type Appearance,
  type DisplayOptions,
} from './terminal.js';
import { jsonReporter, type Reporter } from './unattended/reporter.js';
import { runUnattended } from './unattended/run.js';

export interface PlayOptions extends DisplayOptions {
  odds?: boolean;
  auto?: boolean;
  maxTurns: number;
}

export interface Manner {
  appearance: Appearance;
  hasPrompts: boolean;
  /** Whether it was asked to play itself. */
  isAuto: boolean;
  showsOdds: boolean;
  maxTurns: number;
}

export const mannerOf = (options: PlayOptions): Manner => ({
  appearance: appearanceOf(options),
  hasPrompts: !options.json && !options.auto && inputIsTerminal() && outputIsTerminal(),
  isAuto: options.auto === true,
  showsOdds: options.odds === true,
  maxTurns: options.maxTurns,
});

/** The same table, watching the odds if they are asked for now or were when it was set up. */
export async function withOdds(table: Table<Known>, { showsOdds }: Manner): Promise<Table<Known>> {
  if (showsOdds || table.setup.odds) await table.watchOdds();
  return table;
}

export const tableFor = (
  manner: Manner,
  setup: Setup<Known>,
  match?: Match<Known>,
): Promise<Table<Known>> => withOdds(new Table(setup, match), manner);

export async function reporterFor(
  table: Table<Known>,
  appearance: Appearance,
  preface?: string,
): Promise<Reporter> {
  if (appearance.isJson) return jsonReporter(table);
  return (await import('./unattended/transcript.js')).transcript(table, appearance, preface);
}

export async function startPlay(
  table: Table<Known>,
  manner: Manner,
  file?: SaveFile,
): Promise<void> {
  if (manner.hasPrompts) {
    return (await import('./play/attended.js')).playAttended(table, manner, file);
  }
  const stream = inputIsTerminal() ? 'output' : 'input';
  const why = manner.isAuto
    ? undefined
    : say.command.playsItself({ stream, readsRolls: table.setup.dice === 'manual' });
  return runUnattended(
    table,
    await reporterFor(table, manner.appearance, why),
    manner.maxTurns,
    file,
  );
}
