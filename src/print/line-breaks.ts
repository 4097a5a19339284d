import { levelsOf } from './direction.js';
import { lettersOf } from './runs.js';
import type { Line } from './shapes.js';

/** In characters. Anything longer is not worth measuring whole. */
const LONGEST_WORD = 256;

/**
 * Breaks a paragraph at spaces, and inside any word that is wider than a whole line. Direction is
 * settled for the whole paragraph, since a line alone can mislead.
 */
export function linesOf(text: string, width: number, measure: (word: string) => number): Line[] {
  const levels = levelsOf(text);
  const lines: Line[] = [];
  let [start, end, used] = [0, 0, 0];
  const endLine = (): void => {
    const words = text.slice(start, end).trimEnd();
    lines.push({ text: words, levels: levels.subarray(start, start + words.length) });
    [start, used] = [end, 0];
  };
  for (const word of text.split(' ')) {
    const isWhole = word.length <= LONGEST_WORD && measure(word) <= width;
    for (const part of isWhole ? [word] : lettersOf(word)) {
      const needed = measure(part);
      if (used > 0 && used + needed > width) endLine();
      used += needed;
      end += part.length;
    }
    used += measure(' ');
    end++;
  }
  endLine();
  return lines;
}
