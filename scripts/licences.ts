/** The notices of other people's code that the bundle holds. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  ) as Record<string, string>;
  const files = readdirSync(folder);
  const read = (pattern: RegExp): string | undefined => {
    const file = files.find((each) => pattern.test(each));
    return file && readFileSync(join(folder, file), 'utf8');
  };
  // seedrandom keeps its notice at the end of its README.
  const text = read(/^licen[cs]e/i) ?? /^Copyright [^]*/m.exec(read(/^readme/i) ?? '')?.[0];
  if (!text) throw new Error(`${name} is bundled, but has no licence notice.`);
  return `${name} ${version} (${license})\n\n${text.trim()}\n`;
}

/** `sources` are the paths of the files that went into the bundle. */
export function licencesOf(sources: readonly string[]): string {
  const folders = sources.flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  return [...new Set(folders)]
    .sort()
    .map(noticeOf)
    .join(`\n${'-'.repeat(80)}\n\n`);
}
