import { loadSave } from '../files/save-file.js';
import { hasPrompts, reporterFor, storyOf, type ShowOptions } from '../session.js';
import { runUnattended } from '../unattended/run.js';

export default async function replay(path: string, options: ShowOptions): Promise<void> {
  const sitting = loadSave(path);
  if (!hasPrompts(options)) {
    return runUnattended(sitting, await reporterFor(sitting, options), sitting.match.turns);
  }
  const { withConsole } = await import('../table/console.js');
  const { replayAtTable } = await import('../table/replay.js');
  const story = await storyOf(sitting, options);
  return withConsole(options, (terminal) => replayAtTable(terminal, story));
}
