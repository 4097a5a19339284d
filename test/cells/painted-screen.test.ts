import { describe, expect, test } from '@jest/globals';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import { changes } from '../../src/cells/painted/escapes.js';
import { LIVERIES, PALETTE } from '../../src/cells/painted/palette.js';
import { seatPlayers } from '../../src/engine/players.js';
import { gooseSetups, horsesSetups, samples } from '../support/arbitraries.js';
import { contrast, difference, rgbOf, VISIONS } from '../support/colours.js';
import { playOn, sit } from '../support/games.js';
import { cellsOf, painterOf, SIZES, textOf } from '../support/painted.js';

const DEPTHS = ['full', 256, 16];
const WIDE_NAMES = ['こんにちは世界', '🚀', 'Zoë', 'Bartholomew Featherstonehaugh III', 'Ann'];

/** Some frames of a game, and its ending. */
async function screensOf(setup, size, every = 9) {
  const table = sit(setup);
  const { paint, framesOf, commentary } = await painterOf(table);
  const moments = playOn(table.match, 60).flatMap((step) => {
    const told = { dice: step.roll, log: [commentary.tell(step)] };
    return framesOf(step).map((frame) => ({ ...told, ...frame }));
  });
  const ending =
    table.match.status === 'unfinished' ? [] : [{ ending: commentary.ending(), celebration: 1 }];
  return [...moments.filter((_, at) => at % every === 0), ...ending].map((moment) =>
    paint(size, moment),
  );
}

test('every letter stands out from its ground, at every depth of colour', async () => {
  const pairs = new Set();
  for (const setup of [
    { seats: 6, houseRules: ['stakes'] },
    { board: 'snakes' },
    { board: 'horses', seats: 4 },
  ]) {
    for (const size of SIZES) {
      for (const surface of await screensOf(setup, size, 60)) {
        for (const { char, ink, paper } of cellsOf(surface))
          if (/\w/.test(char)) pairs.add(`${ink} ${paper}`);
      }
    }
  }
  expect(pairs.size).toBeGreaterThan(25);
  // The 16 colours are each terminal's own. These are xterm's.
  const faint = DEPTHS.flatMap((depth) =>
    [...pairs]
      .filter(
        (pair) =>
          contrast(...pair.split(' ').map((ink) => rgbOf(ink, depth))) < (depth === 16 ? 4 : 4.5),
      )
      .map((pair) => `${depth}: ${pair}`),
  );
  expect(faint).toEqual([]);
});

test.each(Object.entries(VISIONS))('the six pieces are far apart with %s', (_, vision) => {
  for (const depth of ['full', 256]) {
    const colours = Object.values(LIVERIES).map(({ paper }) => rgbOf(paper, depth));
    const gaps = colours.flatMap((one, at) =>
      colours.slice(0, at).map((other) => difference(one, other, vision)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(20);
  }
});

test.each([
  ['Goose', gooseSetups({ longest: 300 }), 60],
  ['Little Horses', horsesSetups(), 40],
])('%s keeps its prompt and its last turn whole in any window', async (_, setups, runs) => {
  const sizes = fc.tuple(fc.integer({ min: 60, max: 200 }), fc.integer({ min: 20, max: 56 }));
  let painted = 0;
  for (const [setup, size, turns, pick] of samples(
    runs,
    fc.tuple(setups, sizes, fc.nat(60), fc.nat()),
  )) {
    const table = sit({ ...setup, players: seatPlayers(WIDE_NAMES.slice(0, setup.seats), 0) });
    const { paint, framesOf, commentary } = await painterOf(table);
    const step = playOn(table.match, turns).at(-1) ?? table.match.opening;
    const frames = framesOf(step);
    const surface = paint(size, {
      ...frames[pick % frames.length],
      dice: step.roll,
      log: [`${commentary.tell(step)} Over.`],
    });
    if (!surface) continue;
    painted++;
    expect(textOf(surface)).toMatch(/Over\..*Go on\./s);
  }
  expect(painted).toBeGreaterThan(runs * 0.7);
});

describe.each(DEPTHS)('in %s colours', (depth) => {
  test('writing only what changed leaves a terminal showing every cell right', async () => {
    const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
    const colourOf = (ink) => {
      const [full, of256, of16] = PALETTE[ink];
      return { full: parseInt(full.slice(1), 16), 256: of256, 16: of16 }[depth];
    };
    let shown;
    for (const surface of await screensOf(
      { players: seatPlayers(['世界', 'Zoë'], 0) },
      [80, 24],
      30,
    )) {
      await new Promise((resolve) =>
        emulator.write(`\x1b[?7l${changes(shown, surface, depth)}`, resolve),
      );
      const wrong = cellsOf((shown = surface)).filter(({ x, y, char, ink, paper }) => {
        const cell = emulator.buffer.active.getLine(y).getCell(x);
        const isInked = char === ' ' || cell.getFgColor() === colourOf(ink);
        return (
          char && !(cell.getChars() === char && cell.getBgColor() === colourOf(paper) && isInked)
        );
      });
      expect(wrong).toEqual([]);
    }
    expect(changes(shown, shown, depth)).toBe('');
  });
});
