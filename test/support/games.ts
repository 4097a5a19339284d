import { loadRuleset } from '../../src/cli/files/rulesets.js';
import { seatPlayers } from '../../src/engine/players.js';
import { Document } from '../../src/format/document.js';
import { checkRuleset } from '../../src/games/ruleset.js';
import { savePieces, sitDown } from '../../src/games/save.js';
import { rulesOf } from '../../src/games/variant.js';
import { range } from '../../src/lists.js';
import { themeOf } from '../../src/screen/theme.js';

export const NAMES = ['Ann', 'Bob', 'Cat', 'Dan', 'Eve', 'Fay'];
export const PLAIN = themeOf({ colour: false, unicode: false });
export const RICH = themeOf({ colour: true, unicode: true });

/** From space 2 the only way is into the trap, so two players there free each other for ever. */
export const ENDLESS = {
  finish: 8,
  dice: { count: 1, sides: 2 },
  spaces: [
    { at: 1, effect: 'jump', to: 6 },
    { at: 3, effect: 'trap' },
    { at: 4, effect: 'jump', to: 2 },
    { at: 7, effect: 'jump', to: 0 },
  ],
};

export const documentOf = (contents) => new Document(Buffer.from(contents), 'test.json');

/** Reads the text or the bytes of a file, as the loader does. */
export function readRuleset(contents) {
  const document = documentOf(contents);
  const { value, problems } = checkRuleset(document.value, 'test');
  document.refuse(problems);
  return value;
}

/** A built-in ruleset by its name, or the contents of one's own. */
export const rulesetOf = (board) =>
  typeof board === 'string' ? loadRuleset(board) : readRuleset(JSON.stringify(board));

export const rulesFor = (board, houseRules = [], amounts = {}) =>
  rulesOf({ ruleset: rulesetOf(board), houseRules, amounts });

export function sit({ board = 'medici', seats = 2, bots = 0, ...setup } = {}) {
  return sitDown({
    seed: '1',
    dice: 'seeded',
    players: seatPlayers(NAMES.slice(0, seats - bots), bots),
    houseRules: [],
    amounts: {},
    odds: false,
    source: 'test',
    ruleset: rulesetOf(board),
    ...setup,
  });
}

/** Lets the computer play, and gives the steps that it took. */
export function playOn(match, maxTurns = 100_000) {
  const steps = [];
  while (match.status === 'unfinished' && match.turns < maxTurns) steps.push(match.advance());
  return steps;
}

export const eventsOf = ({ events }, type) => events.filter((event) => event.type === type);

export const writeSave = (sitting) => [...savePieces(sitting)].join('');

/** Every third space leads back to Start, and the die has two sides: the game lasts for ages. */
export const treadmill = (finish) => ({
  finish,
  overshoot: 'win',
  dice: { count: 1, sides: 2 },
  spaces: [
    { at: range(Math.floor((finish - 2) / 3), 1).map((step) => 3 * step), effect: 'jump', to: 0 },
  ],
});
