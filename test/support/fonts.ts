import { readFileSync } from 'node:fs';
import { range } from '../../src/base/lists.js';

export const sourceCode = (file) => readFileSync(`node_modules/source-code-pro/${file}`);

/** A part of a Noto Sans font, which has the letters of that part alone. */
export const noto = (script, part = script) =>
  readFileSync(
    `node_modules/@fontsource/noto-sans-${script}/files/noto-sans-${script}-${part}-400-normal.woff`,
  );

/** A .ttc file that holds one .ttf. */
export function collectionOf(font) {
  const header = Buffer.from('ttcf\0\x01\0\0\0\0\0\x01\0\0\0\x10', 'latin1');
  const file = Buffer.concat([header, font]);
  for (const table of range(font.readUInt16BE(4))) {
    const offset = header.length + 12 + 16 * table + 8;
    file.writeUInt32BE(file.readUInt32BE(offset) + header.length, offset);
  }
  return file;
}

/** A .ttf with one table under another name, which is how the kinds of font are told apart. */
export function retagged(font, from, to) {
  const file = Buffer.from(font);
  file.write(to, file.indexOf(from));
  return file;
}
