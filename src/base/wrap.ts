export type Measure = (text: string) => number;

/** Latin letters, lines and arrows: each stands alone, and fills one column of a terminal. */
export const isSimple = (text: string): boolean =>
  !/[^ -~\xa0-\xac\xae-\u024f’…←→─-▼◄●]/.test(text);

let segmenter: Intl.Segmenter | undefined;

/** The segmenter's time grows with the square of a text's length, so it gets a piece at a time. */
const PIECE = 256;

/** The characters as a reader counts them: an accent stays with its letter. */
export function graphemes(text: string): string[] {
  if (isSimple(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  const found: string[] = [];
  for (let at = 0; at < text.length;) {
    const piece = Array.from(
      segmenter.segment(text.slice(at, at + PIECE)),
      ({ segment }) => segment,
    );
    // The last may go on in the next piece.
    if (at + PIECE < text.length && piece.length > 1) piece.pop();
    found.push(...piece);
    at += piece.join('').length;
  }
  return found;
}

/** Breaks text at spaces, and inside any word that is wider than a whole line. */
export function wrapBy(measure: Measure, text: string, width: number): string[] {
  if (measure(text) <= width) return [text];
  const lines: string[] = [];
  let line = '';
  let used = 0;
  const add = (part: string, glue: string): void => {
    const more = measure((line && glue) + part);
    if (line && used + more > width) {
      lines.push(line.trimEnd());
      [line, used] = [part, measure(part)];
    } else [line, used] = [line + (line && glue) + part, used + more];
  };
  for (const word of text.split(' ')) {
    const parts = measure(word) > width ? graphemes(word) : [word];
    parts.forEach((part, index) => add(part, index === 0 ? ' ' : ''));
  }
  return [...lines, line];
}
