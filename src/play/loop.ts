/** The one loop of play. A game decides what happens next, and a front end shows it and asks. */
import type { Changes } from '../base/changes.js';
import type { Types } from '../engine/game.js';
import type { Step } from '../engine/match.js';
import type { CardSeen } from '../present/timeline.js';
import { replyFor, type Reply, type Request } from './requests.js';
import type { Table } from './table.js';

export type News<T extends Types> =
  /** A table to show whole: at the start, after an undo, and for a rematch. */
  | { kind: 'table'; table: Table<T> }
  /** A late step has others waiting behind it, and is not to be acted out. */
  | { kind: 'step'; step: Step<T>; isLate?: boolean }
  /** A `role` is what a guest has become, such as a watcher. */
  | { kind: 'notice' | 'role'; text: string };

/** A referee, who runs the game here, or a visit to one that runs on another machine. */
export interface GameInProgress<T extends Types> {
  /** Announces what happens on other machines, if there are any. */
  readonly changes?: Changes;
  /** Whether the open request is for a person here, and still stands. */
  readonly isAsking: boolean;
  /** To stand on the screen for as long as it is true. */
  readonly warning: string | undefined;
  /** How many inputs a save would have to write now. */
  readonly saveSize: number;
  next(): News<T> | undefined;
  /** Only when there is no news. */
  request(): Request<T>;
  /** Long work calls `breathe` now and then. */
  act(reply: Exclude<Reply, 'leave'>, breathe?: () => Promise<void>): Promise<void> | void;
  save(): Promise<void> | void;
  /** Saves whatever is worth keeping when the players leave. */
  close(): Promise<void> | void;
}

export interface FrontEnd<T extends Types> {
  /** Such a front end makes no choices, holds its output back, and saves the game before each batch. */
  readonly isForScripts?: boolean;
  show(news: News<T>, seen: CardSeen): Promise<void> | void;
  /** Gives nothing to be asked afresh, as it must once the request is `outdated`. */
  ask(request: Request<T>, outdated?: AbortSignal): Promise<Reply | undefined>;
  warn?(warning: string | undefined): void;
  breathe?: () => Promise<void>;
}

function cardSeenAt<T extends Types>(request?: Request<T>): CardSeen {
  if (request?.kind === 'verdict') return 'answer';
  if (request?.kind === 'letter') return 'question';
  if (request?.kind !== 'wait' || !request.card) return 'nothing';
  return request.card.answer ? 'answer' : 'question';
}

/** A person is not asked what they have said already, nor what makes no difference. */
function obviousReply<T extends Types>(
  request: Request<T>,
  { match }: Table<T>,
  planned: string[],
): Reply | undefined {
  if (request.kind !== 'choice') return undefined;
  if (planned.length > 0) return { input: planned[0], rest: planned.slice(1) };
  const [way, other] = request.ways();
  return other ? undefined : replyFor(match, way!);
}

/** Until the front end leaves. Nothing is shown before it is saved. */
export async function play<T extends Types>(
  game: GameInProgress<T>,
  frontEnd: FrontEnd<T>,
): Promise<void> {
  let table: Table<T> | undefined;
  let request: Request<T> | undefined;
  let planned: string[] = [];
  let asking: AbortController | undefined;
  const onChange = (): void => {
    frontEnd.warn?.(game.warning);
    if (!game.isAsking) asking?.abort();
  };
  const stopListening = game.changes?.listen(onChange);
  let stopWatchingClock: (() => void) | undefined;
  try {
    for (;;) {
      asking = (game.changes ?? table?.clock) && new AbortController();
      const news = game.next();
      if (!frontEnd.isForScripts) await game.save();
      if (news?.kind === 'table') {
        stopWatchingClock?.();
        stopWatchingClock = (table = news.table).clock?.watch(onChange);
      }
      if (news?.kind === 'table' || (news?.kind === 'step' && news.step.endsTurn)) planned = [];
      if (news) {
        await frontEnd.show(news, cardSeenAt(request));
        frontEnd.warn?.(game.warning);
        request = undefined;
      } else if (!asking?.signal.aborted) {
        request = game.request();
        const reply =
          (!frontEnd.isForScripts && obviousReply(request, table!, planned)) ||
          (await frontEnd.ask(request, asking?.signal));
        if (reply === 'leave') return;
        if (typeof reply === 'object' && 'rest' in reply) planned = reply.rest!;
        if (reply) await game.act(reply, frontEnd.breathe);
      }
    }
  } finally {
    stopListening?.();
    stopWatchingClock?.();
    if (!frontEnd.isForScripts) await game.close();
  }
}
