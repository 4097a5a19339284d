import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { titleOf } from '../../games/explain.js';
import { rulesOf, type Rules } from '../../games/variant.js';
import { packageRoot } from '../../package-root.js';
import type { Assets } from '../../print/assets.js';
import { boardPage, floorPages, rulesPages, withWordsIsolated } from '../../print/booklet.js';
import { isolated } from '../../print/direction.js';
import type { Face, Faces } from '../../print/face.js';
import { facesIn, FontError, type FontFault } from '../../print/fonts.js';
import { PAPERS, type LAYOUTS, type PaperName } from '../../print/paper.js';
import type { Page } from '../../print/shapes.js';
import type { Press } from '../../print/sheet.js';
import { svgOf } from '../../print/svg.js';
import { Typesetter } from '../../print/typesetter.js';
import { escaped, quoted } from '../../text/printable.js';
import { counted } from '../../text/words.js';
import { UserError } from '../../user-error.js';
import { chooseVariant } from '../choose-variant.js';
import { readLimited } from '../files/read.js';
import { loadRuleset } from '../files/rulesets.js';
import { writeOrRefuse } from '../files/write.js';
import type { VariantOptions } from '../options.js';
import { warn, writeLines } from '../terminal.js';

interface PrintOptions extends VariantOptions {
  out: string;
  layout: (typeof LAYOUTS)[number];
  paper: PaperName;
  font?: string;
}

const MOST_FONT_MEGABYTES = 128;
/** In points. */
const SMALLEST_LEGIBLE = 3.5;

const FONT_FAULTS: Record<FontFault, string> = {
  unreadable: 'is not a font that can be read',
  woff2: 'is a WOFF2 font, which cannot be printed',
  cff2: 'is a variable font of the CFF2 kind, which cannot be printed',
  pictures: 'is a colour or bitmap font, which cannot be printed',
};

const asset = (name: string): Buffer => readFileSync(new URL(`dist/assets/${name}`, packageRoot));

function typesetterFor(font: string | undefined): Typesetter {
  const own = font === undefined ? [] : [facesIn(readLimited(font, MOST_FONT_MEGABYTES))];
  const faces = (weight: keyof Faces): Face[] =>
    [...own, facesIn(asset(`${weight}.ttf`))].map((family) => family[weight]);
  return new Typesetter({ regular: faces('regular'), bold: faces('bold') });
}

function pagesOf(
  press: Press,
  rules: Rules,
  layout: PrintOptions['layout'],
  isSvg: boolean,
): Page[] {
  if (layout === 'board') {
    return [boardPage(press, rules), ...(isSvg ? [] : rulesPages(press, rules))];
  }
  if (isSvg) {
    throw new UserError('The floor layout has many pages, and SVG holds one. Write a .pdf file.');
  }
  if (rules.game === 'goose') return floorPages(press, rules);
  throw new UserError('The floor layout is for the Game of the Goose. Leave out --layout.');
}

/** An SVG viewer finds missing letters in other fonts. A PDF would show empty boxes. */
function checkLetters(type: Typesetter, pages: readonly Page[], isSvg: boolean): void {
  const missing = type
    .missingFrom(pages)
    .slice(0, 10)
    .map((char) => {
      const code = char.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
      return `${quoted(char)} (U+${code})`;
    });
  if (missing.length === 0) return;
  const lack = `The font lacks ${missing.join(', ')}.`;
  if (!isSvg) {
    throw new UserError(`${lack} Change the text, or give --font a font file that has it.`);
  }
  warn(`${lack} Whatever shows the SVG will use a font of its own there.`);
}

async function printPages(options: PrintOptions): Promise<void> {
  const { out, layout, paper } = options;
  const ending = extname(out).toLowerCase();
  const isSvg = ending === '.svg';
  if (!isSvg && ending !== '.pdf') {
    throw new UserError(`--out must end in .pdf or .svg, not ${quoted(out)}.`);
  }

  const variant = chooseVariant(loadRuleset(options.ruleset), options);
  const title = titleOf(variant);
  const type = typesetterFor(options.font);
  const ruleset = { ...variant.ruleset, name: isolated(variant.ruleset.name) };
  const press = { paper: PAPERS[paper], type, title: titleOf({ ...variant, ruleset }) };
  const pages = pagesOf(press, withWordsIsolated(rulesOf(variant)), layout, isSvg);
  checkLetters(type, pages, isSvg);

  const assets = {
    type,
    pictures: JSON.parse(asset('pictures.json').toString()) as Assets['pictures'],
  };
  const contents = isSvg
    ? svgOf(pages[0]!, title, assets)
    : await (await import('../../print/pdf.js')).pdfOf(pages, title, assets);
  await writeOrRefuse(out, contents);
  if (
    pages.some(({ shapes }) =>
      shapes.some((shape) => shape.kind === 'text' && shape.size < SMALLEST_LEGIBLE),
    )
  ) {
    warn('Some text is too small to read easily. Shorter names or larger paper would help.');
  }
  await writeLines([`Wrote ${escaped(out)}: ${counted(pages.length, 'page')}.`]);
}

export default async function print(options: PrintOptions): Promise<void> {
  try {
    await printPages(options);
  } catch (error) {
    if (!(error instanceof FontError) || options.font === undefined) throw error;
    throw new UserError(
      `${options.font} ${FONT_FAULTS[error.fault]}. Give a plain .ttf, .otf, .ttc or .woff font.`,
    );
  }
}
