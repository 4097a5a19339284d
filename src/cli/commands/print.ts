import { extname } from 'node:path';
import { escaped, quoted } from '../../base/text.js';
import { GAMES, type Known } from '../../catalog/games.js';
import { chooseVariant, titleOf, type Variant } from '../../catalog/variant.js';
import { dicePages } from '../../drawing/dice-pages.js';
import { isolated } from '../../drawing/direction.js';
import { PAPERS, type LAYOUTS, type PaperName } from '../../drawing/paper.js';
import type { Page } from '../../drawing/shapes.js';
import type { Press } from '../../drawing/sheet.js';
import { svgOf } from '../../drawing/svg.js';
import { textPages } from '../../drawing/text-pages.js';
import type { Typesetter } from '../../drawing/typesetter.js';
import { GameError } from '../../language/errors.js';
import { say } from '../../language/say.js';
import { loadRuleset } from '../../node/files/rulesets.js';
import { writeOrRefuse } from '../../node/files/write.js';
import { assetsWith } from '../../node/paper/assets.js';
import { FontError } from '../../node/paper/fonts.js';
import { PHOTO_SIDES, picturesOf } from '../../node/paper/picture-store.js';
import { paragraphs } from '../../present/section.js';
import { warn, writeLines } from '../../terminal/appearance.js';
import { requestOf, type SetupOptions } from '../options.js';

interface PrintOptions extends SetupOptions {
  out: string;
  layout: (typeof LAYOUTS)[number];
  paper: PaperName;
  font?: string;
}

/** In points. */
const SMALLEST_LEGIBLE = 3.5;

async function pagesOf(
  press: Press,
  variant: Variant<Known>,
  isFloor: boolean,
  isSvg: boolean,
): Promise<Page[]> {
  const { game, ruleset } = variant;
  const [paper, words] = [await game.paper(), await game.words()];
  const rules = paper.withWordsIsolated?.(variant.rules) ?? variant.rules;
  const rulesPages = (): Page[] =>
    textPages(press, press.title, [
      paragraphs(say.print.theGame(), [ruleset.description]),
      ...words.explain(rules),
    ]);
  const extraPages = (): Page[] => paper.extraPages?.(press, rules) ?? [];
  if (!isFloor) {
    return [paper.boardPage(press, rules), ...(isSvg ? [] : [...rulesPages(), ...extraPages()])];
  }
  if (isSvg) throw new GameError('floor-as-svg');
  if (!paper.floorPages) throw new GameError('no-floor-layout', { game: game.title() });
  return [
    ...paper.floorPages(press, rules),
    ...rulesPages(),
    ...dicePages(press, rules.dice),
    ...extraPages(),
  ];
}

/** An SVG viewer finds missing letters in other fonts. A PDF would show empty boxes. */
function checkLetters(type: Typesetter, pages: readonly Page[], isSvg: boolean): void {
  const letters = type
    .missingFrom(pages)
    .slice(0, 10)
    .map((char) => {
      const code = char.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
      return `${quoted(char)} (U+${code})`;
    });
  if (letters.length === 0) return;
  if (!isSvg) throw new GameError('missing-letters', { letters });
  warn(say.print.missingLetters({ letters }));
}

async function printPages(options: PrintOptions): Promise<void> {
  const { out, layout, paper } = options;
  const ending = extname(out).toLowerCase();
  const isSvg = ending === '.svg';
  if (!isSvg && ending !== '.pdf') throw new GameError('unknown-page-format', { file: out });
  const variant = chooseVariant(GAMES, loadRuleset(options.ruleset), requestOf(options));
  const title = titleOf(variant);
  const assets = {
    ...assetsWith(options.font),
    pictures: await picturesOf(variant.ruleset, PHOTO_SIDES.paper),
  };
  const { type } = assets;
  const ruleset = { ...variant.ruleset, name: isolated(variant.ruleset.name) };
  const press = { paper: PAPERS[paper], type, title: titleOf({ ...variant, ruleset }) };
  const pages = await pagesOf(press, variant, layout === 'floor', isSvg);
  checkLetters(type, pages, isSvg);

  const contents = isSvg
    ? svgOf(pages[0]!, title, assets)
    : await (await import('../../node/paper/pdf.js')).pdfOf(pages, title, assets);
  await writeOrRefuse(out, contents);
  if (
    pages.some(({ shapes }) =>
      shapes.some((shape) => shape.kind === 'text' && shape.size < SMALLEST_LEGIBLE),
    )
  ) {
    warn(say.print.tiny());
  }
  await writeLines([say.print.wrote({ file: escaped(out), pages: pages.length })]);
}

export default async function print(options: PrintOptions): Promise<void> {
  try {
    await printPages(options);
  } catch (error) {
    if (!(error instanceof FontError) || options.font === undefined) throw error;
    throw new GameError('unfit-font', { file: options.font, fault: error.fault });
  }
}
