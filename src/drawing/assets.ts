import type { PictureStore } from '../present/pictures.js';
import type { Typesetter } from './typesetter.js';

/** What turning shapes into a file needs. */
export interface Assets {
  type: Typesetter;
  pictures: PictureStore;
}
