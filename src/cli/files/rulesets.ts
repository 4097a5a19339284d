import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Document } from '../../format/document.js';
import { checkRuleset, type Ruleset } from '../../games/ruleset.js';
import { isSave } from '../../games/save.js';
import { packageRoot } from '../../package-root.js';
import { oneOf } from '../../text/nearest.js';
import { folded, printable } from '../../text/printable.js';
import { UserError } from '../../user-error.js';
import { readLimited } from './read.js';

export const BUILT_IN = ['medici', 'french', 'horses', 'dutch', 'snakes'];
export const DEFAULT_RULESET = 'medici';

const ALIASES = new Map([
  ['oie', 'french'],
  ['little-horses', 'horses'],
  ['petits-chevaux', 'horses'],
]);

function pathOf(source: string): string {
  const names = [...BUILT_IN, ...ALIASES.keys()];
  const isFile = !names.includes(folded(source)) && (/[./\\]/.test(source) || existsSync(source));
  if (isFile) return source;
  if (!names.includes(folded(source)) && existsSync(`${source}.json`)) return `${source}.json`;
  const name = oneOf(source, names, 'ruleset');
  return fileURLToPath(new URL(`rulesets/${ALIASES.get(name) ?? name}.json`, packageRoot));
}

export const nameFromFile = (file: string): string => printable(parse(file).name);

/** Built-in rulesets and people's own come the same way. */
export function openRuleset(source: string): { ruleset: Ruleset; document: Document } {
  const file = pathOf(source);
  const document = new Document(readLimited(file, 1), file);
  if (isSave(document)) {
    throw new UserError(`${file} is a saved game, not a ruleset. Open it with goose resume.`);
  }
  const { value, problems } = checkRuleset(document.value, nameFromFile(file));
  document.refuse(problems);
  return { ruleset: value!, document };
}

export const loadRuleset = (source = DEFAULT_RULESET): Ruleset => openRuleset(source).ruleset;
