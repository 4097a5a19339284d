import { FileProblems, moreProblems, problemLine } from '../../format/problems.js';
import { titleOf } from '../../games/explain.js';
import { review } from '../../games/review.js';
import { paragraphs } from '../../games/section.js';
import { gameOf, rulesOf, UnplayableBoard, type Rules, type Variant } from '../../games/variant.js';
import { viewOf } from '../../games/views.js';
import { sectionLines } from '../../screen/sections.js';
import { escaped, jsonText } from '../../text/printable.js';
import { chooseVariant } from '../choose-variant.js';
import { EXIT } from '../exits.js';
import { openRuleset } from '../files/rulesets.js';
import type { VariantOptions } from '../options.js';
import { withProgress } from '../progress.js';
import { textWidth, themeFor, warn, writeLines, type DisplayOptions } from '../terminal.js';

type ValidateOptions = VariantOptions & DisplayOptions;

function checked(file: string, options: ValidateOptions): { variant: Variant; rules: Rules } {
  const { ruleset, document } = openRuleset(file);
  const variant = chooseVariant(ruleset, options);
  try {
    return { variant, rules: rulesOf(variant) };
  } catch (error) {
    if (error instanceof UnplayableBoard) {
      document.refuse([{ path: ['spaces'], message: error.fault }]);
    }
    throw error;
  }
}

async function describe(file: string, options: ValidateOptions): Promise<void> {
  const { variant, rules } = checked(file, options);
  const { summary, warnings } = await withProgress(review(variant, rules), options);
  if (options.json) return writeLines([jsonText({ valid: true, problems: [], warnings })]);

  const theme = themeFor(options);
  const width = textWidth();
  const opening = gameOf(rules, 2).start(0).state;
  const board = options.board && viewOf(rules, ['A', 'B'], theme).wholeBoard(opening, width);
  const sections = [
    paragraphs(titleOf(variant), [`${escaped(file)} is sound. ${summary}`]),
    paragraphs('Warnings', warnings),
  ];
  return writeLines([...(board ? board.lines() : []), ...sectionLines(sections, width, theme)]);
}

export default async function validate(file: string, options: ValidateOptions): Promise<void> {
  try {
    await describe(file, options);
  } catch (error) {
    if (!(error instanceof FileProblems)) throw error;
    process.exitCode = EXIT.wrongCall;
    for (const problem of error.problems) warn(problemLine(error.file, problem));
    const { problems, count } = error;
    if (count > problems.length) warn(moreProblems(count - problems.length));
    if (options.json) {
      await writeLines([jsonText({ valid: false, problems, problemCount: count, warnings: [] })]);
    }
  }
}
