import { readFileSync } from 'node:fs';
import type { Assets } from '../print/assets.js';
import type { Face, Faces } from '../print/face.js';
import { Typesetter } from '../print/typesetter.js';
import { facesIn } from './fonts.js';
import { packageFile } from './package-root.js';
import { readLimited } from './read.js';

const MOST_FONT_MEGABYTES = 128;

const asset = (name: string): Buffer => readFileSync(packageFile(`dist/assets/${name}`));

/** The pictures and the type, with a font file of one's own before ours if one is given. */
export function assetsWith(font?: string): Assets {
  const own = font === undefined ? [] : [facesIn(readLimited(font, MOST_FONT_MEGABYTES))];
  const faces = (weight: keyof Faces): Face[] =>
    [...own, facesIn(asset(`${weight}.ttf`))].map((family) => family[weight]);
  return {
    type: new Typesetter({ regular: faces('regular'), bold: faces('bold') }),
    pictures: JSON.parse(asset('pictures.json').toString()) as Assets['pictures'],
  };
}
