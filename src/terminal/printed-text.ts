/** Text that is printed once, as lines of a width that is easy to read. */
import { sectionLines } from '../cells/sections.js';
import { themeOf } from '../cells/theme.js';
import { wrap } from '../cells/width.js';
import type { Section } from '../present/section.js';
import { textWidth, type Appearance } from './appearance.js';

export const printedParagraphs = (...texts: string[]): string[] =>
  texts.flatMap((text) => wrap(text, textWidth()));

export const printedHeading = (text: string, appearance: Appearance): string[] =>
  printedParagraphs(text).map((line) => themeOf(appearance).paint.bold(line));

export const printedSections = (sections: readonly Section[], appearance: Appearance): string[] =>
  sectionLines(sections, textWidth(), themeOf(appearance));
