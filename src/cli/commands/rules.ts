import { explain, explainWithTitle } from '../../games/explain.js';
import { paragraphs, type Section } from '../../games/section.js';
import { GAMES, rulesOf } from '../../games/variant.js';
import { sectionLines } from '../../screen/sections.js';
import { jsonText } from '../../text/printable.js';
import { UserError } from '../../user-error.js';
import { AMOUNTS, chooseVariant } from '../choose-variant.js';
import { BUILT_IN, loadRuleset } from '../files/rulesets.js';
import type { VariantOptions } from '../options.js';
import { programName, textWidth, themeFor, writeLines, type DisplayOptions } from '../terminal.js';

interface Page {
  sections: Section[];
  json: object;
}

function catalogue(): Page {
  const rulesets = BUILT_IN.map((source) => {
    const { name, game, description = '' } = loadRuleset(source);
    return { name, game, description };
  });
  const houseRules = Object.entries(GAMES).flatMap(([game, all]) =>
    all.houseRules.map(({ name, summary }) => ({ name, game, description: summary })),
  );
  const listing = (heading: string, items: typeof houseRules): Section => ({
    heading,
    entries: items.map(({ name, description }) => ({ label: name, text: description })),
  });
  const sections = [
    listing('Rulesets', rulesets),
    ...Object.entries(GAMES).map(([key, { title }]) =>
      listing(
        `House rules: ${title}`,
        houseRules.filter(({ game }) => game === key),
      ),
    ),
    paragraphs('To read one', [`${programName()} rules medici --house-rules stakes`]),
  ];
  return { sections, json: { rulesets, houseRules } };
}

function explanation(source: string | undefined, options: VariantOptions): Page {
  const variant = chooseVariant(loadRuleset(source), options);
  const rules = rulesOf(variant);
  return {
    sections: explainWithTitle(variant, rules),
    json: { ...variant, rules: explain(rules) },
  };
}

export default async function rules(
  named: string | undefined,
  options: VariantOptions & DisplayOptions,
): Promise<void> {
  if (named !== undefined && options.ruleset !== undefined) {
    throw new UserError('The ruleset is named twice. Leave out --ruleset.');
  }
  const source = named ?? options.ruleset;
  const isParticular = [source, options.houseRules, ...AMOUNTS.map((key) => options[key])].some(
    (given) => given !== undefined,
  );
  const { sections, json } = isParticular ? explanation(source, options) : catalogue();
  await writeLines(
    options.json ? [jsonText(json)] : sectionLines(sections, textWidth(), themeFor(options)),
  );
}
