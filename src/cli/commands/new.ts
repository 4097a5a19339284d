import { existsSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { escaped } from '../../base/text.js';
import { DICE_COUNT, FINISH } from '../../games/goose/ruleset.js';
import { starterBoard } from '../../games/goose/starter-board.js';
import { readableJson } from '../../json/layout.js';
import { GameError } from '../../language/errors.js';
import { say } from '../../language/say.js';
import { packageFile } from '../../node/package-root.js';
import { loadRuleset, nameFromFile } from '../../node/rulesets.js';
import { writeOrRefuse } from '../../node/write.js';
import { commandLine } from '../command-line.js';
import { wholeNumber } from '../options.js';
import { writeLines } from '../terminal.js';

interface NewOptions {
  from?: string;
  finish?: string;
  diceCount?: string;
}

const within = ({ least, most, usual }: typeof FINISH, flag: string, typed?: string): number =>
  typed === undefined ? usual : wholeNumber(least, most)(typed, flag);

/** Relative where it can be, so that it survives when a project's folder moves. */
function schemaLink(file: string): string {
  const schema = packageFile('ruleset.schema.json');
  const path = relative(dirname(resolve(file)), fileURLToPath(schema));
  return isAbsolute(path) ? schema.href : `./${path.split(sep).join('/')}`.replace('./../', '../');
}

export default async function newRuleset(
  file: string,
  { from, finish, diceCount }: NewOptions,
): Promise<void> {
  if (from !== undefined && (finish ?? diceCount) !== undefined) {
    throw new GameError('copy-and-make');
  }
  const ruleset =
    from === undefined
      ? starterBoard(
          within(FINISH, '--finish', finish),
          within(DICE_COUNT, '--dice-count', diceCount),
        )
      : loadRuleset(from);
  const { version, description, game } = ruleset;
  const head = { $schema: schemaLink(file), version, name: nameFromFile(file), description, game };
  if (existsSync(file)) throw new GameError('file-exists', { file });
  // Spreading the head twice puts its keys first, and its values over the ruleset's.
  await writeOrRefuse(file, readableJson({ ...head, ...ruleset, ...head }));
  await writeLines([
    say.command.wroteRuleset({ file: escaped(file) }),
    `  ${commandLine('validate', file)}`,
    `  ${commandLine('play', '--ruleset', file)}`,
  ]);
}
