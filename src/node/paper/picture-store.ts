import { readFileSync } from 'node:fs';
import { memoised } from '../../base/memoised.js';
import type { Picture, PictureData, PictureStore } from '../../present/pictures.js';
import { packageFile } from '../package-root.js';

const file = memoised(() => readFileSync(packageFile('dist/assets/pictures.txt')));

/** Only the pictures that are used are ever parsed. */
export const storedPicture: PictureStore = memoised((picture: Picture) => {
  const [all, heading] = [file(undefined), `\n${picture} `];
  const start = all.indexOf(heading) + heading.length;
  return JSON.parse(all.toString('utf8', start, all.indexOf('\n', start))) as PictureData;
});
