/** A guest with no prompts: the computer plays the seat, and the game is printed as it goes. */
import { escaped, jsonText } from '../../base/text.js';
import type { Known } from '../../catalog/games.js';
import { stepsOf } from '../../engine/history.js';
import { say } from '../../language/say.js';
import { roleWords } from '../../remote/status.js';
import type { Visit } from '../../remote/visit.js';
import { startEvent, summaryEvent } from '../../play/events.js';
import { hearingSignals } from '../../terminal/exits.js';
import { reporterFor, withOdds, type PlayMode } from '../start-play.js';
import { warn } from '../../terminal/appearance.js';
import { Output } from '../../terminal/piped/output.js';
import type { Reporter } from '../../terminal/piped/reporter.js';
import { TypedInputs } from '../../terminal/piped/typed-inputs.js';

/** Nobody is there to give up, so the program does. */
const PATIENCE_MILLISECONDS = 15_000;

async function mirrorReporter(visit: Visit<Known>, mode: PlayMode): Promise<Reporter> {
  const { appearance } = mode;
  const table = await withOdds(visit.mirror.table!, mode);
  const reporter = await reporterFor(table, appearance);
  const seed = (): string | undefined => visit.mirror.seed;
  return appearance.isJson
    ? {
        ...reporter,
        opening: () => [jsonText({ ...startEvent(table), seed: null })],
        closing: () => [jsonText({ ...summaryEvent(table), seed: seed() })],
      }
    : {
        ...reporter,
        closing: () => [
          ...reporter.closing(),
          ...(seed() === undefined ? [] : [say.guest.seed({ seed: escaped(seed()!) })]),
        ],
      };
}

async function follow(visit: Visit<Known>, mode: PlayMode, output: Output): Promise<void> {
  let [reporter, typed]: [Reporter?, TypedInputs?] = [];
  let giveUp: NodeJS.Timeout | undefined;
  let hasGivenUp = false;
  let role = roleWords(visit);
  const hasEnded = (): boolean => visit.farewell !== undefined || hasGivenUp;
  const ended = (async (): Promise<undefined> => {
    while (!hasEnded()) await visit.changes.next();
  })();
  const stopListening = visit.changes.listen(() => {
    if (role !== (role = roleWords(visit)) && !visit.farewell) warn(role);
    if (!visit.isLost) giveUp = void clearTimeout(giveUp);
    else {
      giveUp ??= setTimeout(() => {
        hasGivenUp = true;
        visit.changes.announce();
      }, PATIENCE_MILLISECONDS);
    }
  });
  try {
    for (;;) {
      const news = visit.next();
      const { table } = visit.mirror;
      if (news === 'table') {
        if (reporter) {
          output.add([mode.appearance.isJson ? jsonText({ type: 'undo' }) : say.guest.undone()]);
        }
        reporter = await mirrorReporter(visit, mode);
        output.add(reporter.opening());
        for (const step of stepsOf(table!.match)) output.add(reporter.step(step));
      } else if (typeof news === 'object') output.add(reporter!.step(news));
      if (output.needsAttention) await output.attend();
      if (table && table.match.status !== 'unfinished') break;
      if (news) continue;

      if (visit.isAsked && table!.match.awaitsTypedRoll) {
        typed ??= new TypedInputs(output);
        const typing = typed.roll(table!.awaitedName!, table!.setup.rules.dice);
        const roll = await Promise.race([typing, ended]);
        if (!roll) break;
        visit.answer(roll);
      } else visit.answer();
      if (!visit.hasNews && hasEnded()) break;
      await Promise.all([visit.hasNews || visit.changes.next(), output.flush()]);
    }
    output.add(reporter?.closing() ?? []);
  } finally {
    stopListening();
    clearTimeout(giveUp);
    typed?.close();
    await output.flush();
  }
  if (hasGivenUp) throw new Error(say.guest.gone());
}

export function visitUnattended(visit: Visit<Known>, mode: PlayMode): Promise<void> {
  warn(roleWords(visit));
  return hearingSignals(() => follow(visit, mode, new Output()));
}
