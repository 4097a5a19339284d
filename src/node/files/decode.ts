import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type * as Iconv from 'iconv-lite';
import type * as Jschardet from 'jschardet';
import { GameError } from '../../language/errors.js';
import { packageFile } from '../package-root.js';

/** The two packages load when a file is read, so that a built-in board starts quickly. */
const load = createRequire(import.meta.url);

/** In bytes: all of any ruleset or question file. */
const MOST_EXAMINED = 8 << 20;

/** With more to choose from, short Italian is taken for Russian. */
export const USUAL_ENCODINGS = [
  'ascii',
  'utf-8',
  'utf-8-sig',
  'utf-16',
  'utf-16-le',
  'utf-16-be',
  'windows-1252',
];

export function encodingOf(bytes: Buffer, includeEncodings = USUAL_ENCODINGS): string {
  const { chardet } = load(
    fileURLToPath(packageFile('dist/cli/jschardet.cjs')),
  ) as typeof Jschardet;
  return (
    chardet
      .detect(bytes, { includeEncodings, maxBytes: MOST_EXAMINED })
      .encoding?.replace(/ascii|utf-8-sig/i, 'utf-8') ?? 'utf-8'
  );
}

export function decode(bytes: Buffer, encoding = encodingOf(bytes)): string {
  const iconv = load('iconv-lite') as typeof Iconv;
  if (!iconv.encodingExists(encoding)) throw new GameError('unknown-encoding', { encoding });
  return iconv.decode(bytes, encoding);
}
