/** A worker thread: it does its part of each task that threads.ts sends. */
import { parentPort } from 'node:worker_threads';
import { Analyst } from '../../analysis/analyst.js';
import { isWave, playWave } from '../../analysis/blocks.js';
import { atOnce, type Work } from '../../base/work.js';
import { GAMES } from '../../catalog/games.js';
import { setupIn } from '../../catalog/save.js';
import type { ThreadTask } from './threads.js';

async function helperOf(save: string): Promise<(task: object) => Work<unknown>> {
  const analyst = await Analyst.of(setupIn(GAMES, save));
  const { rules, players } = analyst.setup;
  let solving: ((task: object) => Work<void>) | undefined;
  return (task) =>
    isWave(task)
      ? playWave(analyst, task)
      : (solving ??= analyst.analysis.helperFor!(rules, players.length))(task);
}

const helpers = new Map<number, ReturnType<typeof helperOf>>();

// A rejection ends the thread, which is how the others hear of it.
parentPort!.on('message', ({ setupNumber, save, task }: ThreadTask) => {
  if (save) helpers.set(setupNumber, helperOf(save));
  void helpers.get(setupNumber)!.then((help) => parentPort!.postMessage(atOnce(help(task))));
});
