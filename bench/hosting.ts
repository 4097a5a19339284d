/** A host with 100 guests on loopback, beside a server that only passes each message on to all. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { WebSocket } from 'ws';
import { range, sum } from '../src/base/lists.js';
import { GAMES } from '../src/catalog/games.js';
import { LANGUAGE_CODES } from '../src/language/say.js';
import { dialTo } from '../src/node/network/dial.js';
import { ANIMALS } from '../src/present/pawns.js';
import { Visit } from '../src/remote/visit.js';
import { goose, median, memoryResult, scratch, type Result } from './measure.js';

const [GUESTS, ROLLS] = [100, 200];

async function served<Value>(
  args: string[],
  use: (link: URL, pid: number) => Promise<Value>,
): Promise<Value> {
  const child = spawn(process.execPath, args, {
    cwd: scratch,
    env: { HOME: scratch },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [first] = (await once(createInterface(child.stdout), 'line')) as [string];
  return use(new URL((JSON.parse(first) as { link: string }).link), child.pid!).finally(() =>
    child.kill('SIGKILL'),
  );
}

async function relayDelays(link: URL): Promise<number[]> {
  const sockets = range(GUESTS).map(() => new WebSocket(link));
  await Promise.all(sockets.map((socket) => once(socket, 'open')));
  const delays: number[] = [];
  for (const roll of range(ROLLS)) {
    const start = performance.now();
    sockets[roll % GUESTS]!.send(JSON.stringify({ state: roll, inputs: [[3, 4]], turns: roll }));
    await Promise.all(sockets.map((socket) => once(socket, 'message')));
    delays.push(performance.now() - start);
  }
  for (const socket of sockets) socket.terminate();
  return delays;
}

/** From a guest's press until the last guest has checked the roll and played it on their own table. */
async function hostDelays(link: URL): Promise<number[]> {
  const visits = range(GUESTS).map(
    () =>
      new Visit(
        GAMES,
        dialTo(link, () => {}),
        {},
      ),
  );
  const hearAll = (isThere: (visit: (typeof visits)[number]) => boolean): Promise<unknown> =>
    Promise.all(
      visits.map(async (visit) => {
        while (!isThere(visit)) await (visit.hasNews ? visit.next() : visit.changes.next());
      }),
    );
  await hearAll(({ mirror, hasNews }) => mirror.table !== undefined && !hasNews);
  const delays: number[] = [];
  while (delays.length < ROLLS) {
    const [start, { state }] = [performance.now(), visits[0]!.mirror];
    for (const visit of visits) visit.act({});
    await hearAll(({ mirror, hasNews }) => mirror.state > state && !hasNews);
    delays.push(performance.now() - start);
  }
  for (const visit of visits) visit.leave();
  return delays;
}

/** Every script, for both games, with the largest translation, one board and every animal. */
async function pageKilobytes(link: URL): Promise<number> {
  const isOtherLanguage = (name: string): boolean =>
    LANGUAGE_CODES.some((code) => code !== 'fr' && name.startsWith(`${code}-`));
  const names = [
    ...readdirSync('dist/web').filter((name) => !isOtherLanguage(name)),
    'board-fr-upright.svg',
    ...['goose', ...ANIMALS].map((picture) => `picture-${picture}.svg`),
  ];
  const sizes = names.map(async (name) =>
    Number((await fetch(`${link.href}/${name}`)).headers.get('content-length')),
  );
  return sum(await Promise.all(sizes)) / 1000;
}

const hostOf = (options: string): string[] =>
  goose(`host --listen 127.0.0.1 --port 0 --json --players 0 --guests ${GUESTS} ${options}`);

export async function hosting(): Promise<Result[]> {
  const relay = await served([resolve('bench/bare-relay.js')], relayDelays);
  // On this board nobody misses a turn, so each press is answered by one step.
  return served(hostOf('--ruleset snakes --seed 1 --save hosted.json'), async (link, pid) => {
    const kilobytes = await pageKilobytes(link);
    const delays = await hostDelays(link);
    const slow = delays.toSorted((a, b) => a - b)[Math.floor(0.99 * ROLLS)]!;
    const peak = (): number =>
      Math.round(
        Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024,
      );
    return [
      {
        what: `A roll reaches the last of ${GUESTS} guests`,
        measured: `${median(delays).toFixed(1)} ms, ${(median(delays) / median(relay)).toFixed(1)} x a bare relay; 99% within ${slow.toFixed(0)} ms`,
        target: 'under 50 ms',
        isMet: slow < 50,
      },
      ...(process.platform === 'linux' ? [memoryResult('The host', peak(), 150)] : []),
      {
        what: 'The page, compressed',
        measured: `${kilobytes.toFixed(0)} KB`,
        target: 'under 400 KB',
        isMet: kilobytes > 0 && kilobytes < 400,
      },
    ];
  });
}
