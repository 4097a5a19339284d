/** A board to start from, of any size. It has no traps, so nobody is left sitting. */
import { best, clamp, range } from '../../base/lists.js';
import { say } from '../../language/say.js';
import { boardWarnings } from './board-warnings.js';
import { boardFault } from './reach.js';
import { plainGooseRules } from './rules.js';
import type { GooseRuleset, SpaceEntry } from './ruleset.js';

const GOOSE_GAP = { least: 4, most: 9 };

function spacesFor(finish: number, diceCount: number, shift: number): SpaceEntry[] {
  const free = new Set(range(Math.max(0, finish - diceCount), diceCount));
  /** The free space nearest to this fraction of the track. */
  const claim = (fraction: number): number | undefined => {
    if (free.size === 0) return undefined;
    const space = best([...free], (each) => -Math.abs(each - fraction * finish));
    free.delete(space);
    return space;
  };
  const [bridge, inn, firstGoose] = [claim(0.15), claim(0.55), claim(0.45)];
  const [farBank, maze, exit] = [claim(0.33), claim(0.8), claim(0.62)];
  const gap = clamp(Math.round(finish / 5), GOOSE_GAP.least, GOOSE_GAP.most);
  const geese = [...free].filter((space) => (space + shift) % gap === 0);

  const entries: (SpaceEntry | false)[] = [
    firstGoose !== undefined && {
      at: geese.length > 0 ? geese : [firstGoose],
      name: say.goose.repeat.name(),
      effect: 'repeat',
      picture: 'goose',
      prop: say.goose.starter.gooseProp(),
      needs: say.goose.starter.gooseNeeds(),
    },
    bridge !== undefined && {
      at: bridge,
      name: say.goose.jump.name({ picture: 'bridge' }),
      effect: 'jump',
      to: Math.max(farBank ?? 0, Math.min(bridge + 2, finish - 1)),
      picture: 'bridge',
      prop: say.goose.starter.bridgeProp(),
      needs: say.goose.starter.bridgeNeeds(),
    },
    inn !== undefined && {
      at: inn,
      name: say.goose.starter.pillow(),
      effect: 'wait',
      turns: 1,
      picture: 'pillow',
      prop: say.goose.starter.pillowProp(),
      needs: say.goose.starter.pillowNeeds(),
    },
    maze !== undefined &&
      exit !== undefined &&
      exit < maze && {
        at: maze,
        name: say.goose.jump.name({ picture: 'maze' }),
        effect: 'jump',
        to: exit,
        picture: 'maze',
        prop: say.goose.starter.mazeProp(),
        needs: say.goose.starter.mazeNeeds(),
      },
  ];
  return entries.filter((entry) => entry !== false);
}

/** Of a few ways to space the geese, the one with the least wrong with it. */
export function starterBoard(finish: number, diceCount: number): GooseRuleset {
  // On a very short track, several dice may never give the exact count.
  const boards = (['bounce', 'win'] as const).flatMap((overshoot) =>
    range(GOOSE_GAP.least).map((shift): GooseRuleset => ({
      version: 1,
      description: say.goose.starter.description({ finish }),
      game: 'goose',
      finish,
      dice: { count: diceCount, sides: 6 },
      firstPlayer: 'listed',
      overshoot,
      collision: 'swap',
      opening: { when: 'at-start', jumps: [] },
      spaces: spacesFor(finish, diceCount, shift),
    })),
  );
  return best(boards, (board) => {
    const rules = plainGooseRules({ ...board, name: '' });
    return boardFault(rules) ? -Infinity : -boardWarnings(rules).length;
  });
}
