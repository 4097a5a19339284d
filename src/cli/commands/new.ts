import { existsSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readableJson } from '../../format/json-layout.js';
import { DICE_COUNT, FINISH } from '../../games/goose/ruleset.js';
import { starterBoard } from '../../games/goose/starter-board.js';
import { packageRoot } from '../../package-root.js';
import { escaped } from '../../text/printable.js';
import { UserError } from '../../user-error.js';
import { commandLine } from '../command-line.js';
import { loadRuleset, nameFromFile } from '../files/rulesets.js';
import { writeOrRefuse } from '../files/write.js';
import { writeLines } from '../terminal.js';

interface NewOptions {
  from?: string;
  finish?: number;
  diceCount?: number;
}

/** Relative where it can be, so that it survives when a project's folder moves. */
function schemaLink(file: string): string {
  const schema = new URL('ruleset.schema.json', packageRoot);
  const path = relative(dirname(resolve(file)), fileURLToPath(schema));
  return isAbsolute(path) ? schema.href : `./${path.split(sep).join('/')}`.replace('./../', '../');
}

export default async function newRuleset(
  file: string,
  { from, finish, diceCount }: NewOptions,
): Promise<void> {
  if (from !== undefined && (finish ?? diceCount) !== undefined) {
    throw new UserError(
      '--from copies a board as it is. Leave out --finish and --dice-count, or --from.',
    );
  }
  const ruleset =
    from === undefined
      ? starterBoard(finish ?? FINISH.usual, diceCount ?? DICE_COUNT.usual)
      : loadRuleset(from);
  const { version, description, game } = ruleset;
  const head = { $schema: schemaLink(file), version, name: nameFromFile(file), description, game };
  // Spreading the head twice puts its keys first, and its values over the ruleset's.
  if (existsSync(file)) throw new UserError(`${file} exists already. Choose another name.`);
  await writeOrRefuse(file, readableJson({ ...head, ...ruleset, ...head }));
  await writeLines([
    `Wrote ${escaped(file)}. Change it in any editor, and then:`,
    `  ${commandLine('validate', file)}`,
    `  ${commandLine('play', '--ruleset', file)}`,
  ]);
}
