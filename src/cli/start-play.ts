/** Chooses how a match is played and shown: with prompts, as a transcript, or as JSON. */
import type { Known } from '../catalog/games.js';
import type { Setup } from '../catalog/setup.js';
import type { Match } from '../engine/match.js';
import { say } from '../language/say.js';
import type { SaveFile } from '../node/saves/save-file.js';
import { Table } from '../play/table.js';
import {
  appearanceOf,
  inputIsTerminal,
  outputIsTerminal,
  type Appearance,
  type DisplayOptions,
} from '../terminal/appearance.js';
import { jsonReporter, type Reporter } from '../terminal/piped/reporter.js';
import { runUnattended } from '../terminal/piped/run.js';

export interface PlayOptions extends DisplayOptions {
  odds?: boolean;
  auto?: boolean;
  maxTurns: number;
}

export interface PlayMode {
  appearance: Appearance;
  hasPrompts: boolean;
  /** Whether it was asked to play itself. */
  isAuto: boolean;
  showsOdds: boolean;
  maxTurns: number;
}

export const playModeOf = (options: PlayOptions): PlayMode => ({
  appearance: appearanceOf(options),
  hasPrompts: !options.json && !options.auto && inputIsTerminal() && outputIsTerminal(),
  isAuto: options.auto === true,
  showsOdds: options.odds === true,
  maxTurns: options.maxTurns,
});

/** The same table, watching the odds if they are asked for now or were when it was set up. */
export async function withOdds(
  table: Table<Known>,
  { showsOdds }: PlayMode,
): Promise<Table<Known>> {
  if (showsOdds || table.setup.odds) await table.watchOdds();
  return table;
}

export const tableFor = (
  mode: PlayMode,
  setup: Setup<Known>,
  match?: Match<Known>,
): Promise<Table<Known>> => withOdds(new Table(setup, match), mode);

export async function reporterFor(
  table: Table<Known>,
  appearance: Appearance,
  preface?: string,
): Promise<Reporter> {
  if (appearance.isJson) return jsonReporter(table);
  return (await import('../terminal/piped/transcript.js')).transcript(table, appearance, preface);
}

export async function startPlay(
  table: Table<Known>,
  mode: PlayMode,
  file?: SaveFile,
): Promise<void> {
  if (mode.hasPrompts) {
    return (await import('../terminal/play/attended.js')).playAttended(table, mode, file);
  }
  const stream = inputIsTerminal() ? 'output' : 'input';
  const why = mode.isAuto
    ? undefined
    : say.command.playsItself({ stream, readsRolls: table.setup.dice === 'manual' });
  return runUnattended(table, await reporterFor(table, mode.appearance, why), mode.maxTurns, file);
}
