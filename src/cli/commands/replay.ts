import { loadSave } from '../../node/save-file.js';
import { saveNamed } from '../../node/save-list.js';
import { mannerOf, reporterFor, tableFor, type PlayOptions } from '../start-play.js';
import { runUnattended } from '../unattended/run.js';

export default async function replay(
  path: string,
  options: Omit<PlayOptions, 'maxTurns'>,
): Promise<void> {
  const { setup, match } = loadSave(saveNamed(path));
  const manner = mannerOf({ ...options, maxTurns: match.turns });
  const table = await tableFor(manner, setup, match);
  if (manner.hasPrompts) {
    return (await import('../play/replay.js')).replayAttended(table, manner.appearance);
  }
  return runUnattended(table, await reporterFor(table, manner.appearance), manner.maxTurns);
}
