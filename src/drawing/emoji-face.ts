/** The last face of every weight: it sets an emoji as its picture. */
import { graphemes } from '../base/wrap.js';
import { pictureNamed } from '../present/pictures.js';
import { EM, type Face } from './face.js';

const PART_OF_EMOJI = /[\p{Emoji_Modifier}\u20e3#*\d]/u;

export const EMOJI_FACE: Face = {
  has: (char) => PART_OF_EMOJI.test(char) || (/\p{Emoji}/u.test(char) && !!pictureNamed(char)),
  shape(text, isRightToLeft) {
    // The set lacks some joined emoji, such as families, but has their parts.
    const pictures = graphemes(text).flatMap(
      (emoji) => pictureNamed(emoji) ?? [...emoji].flatMap((part) => pictureNamed(part) ?? []),
    );
    if (isRightToLeft) pictures.reverse();
    const glyphs = pictures.map((picture, at) => ({ outline: '', picture, x: at * EM, y: 0 }));
    return { glyphs, width: glyphs.length * EM };
  },
};
