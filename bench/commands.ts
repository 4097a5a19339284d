/** Whole commands, timed from outside as a user would. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  againstBareNode,
  BARE_NODE,
  goose,
  memoryResult,
  node,
  peakMegabytes,
  scratch,
  timeTogether,
  type Result,
} from './measure.js';

function within(limit: number, what: string, line: string): Result {
  const [bare, time] = timeTogether(5, BARE_NODE, goose(line)) as [number, number];
  return {
    what,
    measured: againstBareNode(time, bare),
    target: `under ${limit} s`,
    isMet: time < limit,
  };
}

export function start(): Result[] {
  const game = goose('play --seed 1 --json');
  const [bare, time] = timeTogether(41, BARE_NODE, game) as [number, number];
  const what = 'A whole piped game';
  return [
    {
      what,
      measured: againstBareNode(time, bare),
      target: 'at most 2.5 x',
      isMet: time <= 2.5 * bare,
    },
    memoryResult(what, peakMegabytes(game), 80),
  ];
}

export function resume(): Result[] {
  // Nearly every try at the finish falls back to Start, so the game lasts.
  const pits = Array.from({ length: 60 }, (_, index) => 10 + index * 3);
  const spaces = [{ at: pits, effect: 'jump', to: 0 }];
  writeFileSync(join(scratch, 'long.json'), JSON.stringify({ finish: 200, spaces }));
  const [short, long] = [1000, 10_000].map((turns) => {
    const played = node(
      ...goose(
        `play --ruleset long.json --seed 1 --json --max-turns ${turns} --save ${turns}.json`,
      ),
    );
    if (!played.includes(`"turns":${turns},`)) throw new Error('The long game ended early.');
    return goose(`resume ${turns}.json --json --max-turns ${turns}`);
  });
  const [bare, shortTime, longTime] = timeTogether(15, BARE_NODE, short!, long!) as [
    number,
    number,
    number,
  ];
  return [
    {
      what: 'Resuming 10,000 turns',
      measured: `${againstBareNode(longTime, bare)}, ${(longTime / shortTime).toFixed(1)} x 1,000 turns`,
      target: 'at most 12 x, under 0.5 s',
      isMet: longTime <= 12 * shortTime && longTime < 0.5,
    },
  ];
}

export const print = (): Result[] => [
  within(2, 'Printing the medici floor game', 'print --layout floor --out floor.pdf'),
];

/** What --odds adds to each turn of a game. */
export function forecast(): Result[] {
  return [
    '--players 2',
    '--players 4',
    '--players 4 --house-rules stakes',
    '--ruleset horses --horses 4 --players 4',
  ].map((game) => {
    const turns = 15;
    const line = `play ${game} --seed 1 --json --max-turns ${turns}`;
    const [plain, withOdds] = timeTogether(3, goose(line), goose(`${line} --odds`)) as [
      number,
      number,
    ];
    const delay = (withOdds - plain) / turns;
    return {
      what: `--odds with ${game}`,
      measured: `${Math.round(delay * 1000)} ms a turn, ${(delay / plain).toFixed(2)} x the run without`,
      target: 'under 100 ms',
      isMet: delay < 0.1,
    };
  });
}
