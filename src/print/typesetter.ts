import { create, type Font } from 'fontkit';
import { wrapBy } from '../text/wrap.js';
import { INK } from './palette.js';
import {
  centreOf,
  type Box,
  type Page,
  type Point,
  type TextShape,
  type TextStyle,
} from './shapes.js';

export interface FontFiles {
  regular: Buffer;
  bold: Buffer;
}

export type Weight = keyof FontFiles;

/** Figures that all stand on the line, and no ligatures, so that a name can be searched for. */
export const FEATURES = { lnum: true, liga: false };

export const LEADING = 1.15;
/** How far the baseline lies below the middle of a line, for its size. */
const BASELINE = 0.31;
const LONGEST_UNBROKEN_WORD = 20;

export const weightOf = ({ bold }: TextStyle): Weight => (bold ? 'bold' : 'regular');

function firstFontIn(file: Buffer): Font {
  const found = create(file);
  return 'fonts' in found ? found.fonts[0]! : found;
}

/** Measures text, and fits it into boxes. */
export class Typesetter {
  readonly fonts: Record<Weight, Font>;
  private readonly widths = new Map<string, number>();

  constructor(readonly files: FontFiles) {
    this.fonts = { regular: firstFontIn(files.regular), bold: firstFontIn(files.bold) };
  }

  /** Which font of a .ttc file is in use. */
  get nameInCollection(): string | undefined {
    return 'fonts' in create(this.files.regular)
      ? (this.fonts.regular.postscriptName ?? undefined)
      : undefined;
  }

  widthOf(text: string, style: TextStyle): number {
    const font = this.fonts[weightOf(style)];
    let width = 0;
    // Word by word, since wrapping asks about the same words again and again.
    for (const word of text.split(/(?<= )/)) {
      const key = weightOf(style) + word;
      if (!this.widths.has(key)) {
        this.widths.set(key, font.layout(word, { ...FEATURES }).advanceWidth);
      }
      width += this.widths.get(key)!;
    }
    return (width * style.size) / font.unitsPerEm;
  }

  wrap(text: string, width: number, style: TextStyle): string[] {
    return wrapBy((part) => this.widthOf(part, style), text, width);
  }

  /** Lines under each other, from the top of the first. */
  set(lines: readonly string[], { x, y }: Point, style: TextStyle): TextShape[] {
    const { size, bold = false, colour = INK, align = 'centre' } = style;
    return lines.map((text, row) => ({
      kind: 'text',
      text,
      size,
      bold,
      colour,
      align,
      x,
      y: y + size * ((row + 0.5) * LEADING + BASELINE),
    }));
  }

  /** Text in the middle of a box, wrapped and shrunk until it fits. `size` is the most it takes. */
  fit(text: string, box: Box, style: Partial<TextStyle> = {}): TextShape[] {
    const largest = Math.min(style.size ?? Infinity, box.height / LEADING);
    const wholeWords = text.split(' ').filter((word) => word.length <= LONGEST_UNBROKEN_WORD);
    for (let size = largest; ; size *= 0.94) {
      const sized = { ...style, size };
      if (wholeWords.some((word) => this.widthOf(word, sized) > box.width)) continue;
      const lines = this.wrap(text, box.width, sized);
      const height = lines.length * size * LEADING;
      if (height > box.height + 0.01) continue;
      const { x, y } = centreOf(box);
      return this.set(lines, { x: style.align === 'left' ? box.x : x, y: y - height / 2 }, sized);
    }
  }

  /** Each character on the pages that its font cannot draw. */
  missingFrom(pages: readonly Page[]): string[] {
    const texts = pages.flatMap(({ shapes }) => shapes.filter((shape) => shape.kind === 'text'));
    const missing = texts.flatMap((shape) =>
      [...shape.text].filter(
        (char) => !this.fonts[weightOf(shape)].hasGlyphForCodePoint(char.codePointAt(0)!),
      ),
    );
    return [...new Set(missing)];
  }
}
