export type Measure = (text: string) => number;

let segmenter: Intl.Segmenter | undefined;

/** The characters as a reader counts them: an accent stays with its letter. */
export function graphemes(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Breaks text at spaces, and inside any word that is wider than a whole line. */
export function wrapBy(measure: Measure, text: string, width: number): string[] {
  if (measure(text) <= width) return [text];
  const lines: string[] = [];
  let line = '';
  const add = (part: string, glue: string): void => {
    if (line && measure(line + glue + part) > width) {
      lines.push(line.trimEnd());
      line = part;
    } else line += (line && glue) + part;
  };
  for (const word of text.split(' ')) {
    const parts = measure(word) > width ? graphemes(word) : [word];
    parts.forEach((part, index) => add(part, index === 0 ? ' ' : ''));
  }
  return [...lines, line];
}
