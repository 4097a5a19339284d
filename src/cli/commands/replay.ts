import { loadSave } from '../../node/saves/save-file.js';
import { saveNamed } from '../../node/saves/save-list.js';
import { playModeOf, reporterFor, tableFor, type PlayOptions } from '../start-play.js';
import { runUnattended } from '../../terminal/piped/run.js';

export default async function replay(
  path: string,
  options: Omit<PlayOptions, 'maxTurns'>,
): Promise<void> {
  const { setup, match } = loadSave(saveNamed(path));
  const mode = playModeOf({ ...options, maxTurns: match.turns });
  const table = await tableFor(mode, setup, match);
  if (mode.hasPrompts) {
    return (await import('../../terminal/play/replay.js')).replayAttended(table, mode.appearance);
  }
  return runUnattended(table, await reporterFor(table, mode.appearance), mode.maxTurns);
}
