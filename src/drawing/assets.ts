import type { Picture } from '../present/pictures.js';
import type { Typesetter } from './typesetter.js';

/** What turning shapes into a file needs. */
export interface Assets {
  type: Typesetter;
  /** SVG path data. */
  pictures: Record<Picture, string>;
}
