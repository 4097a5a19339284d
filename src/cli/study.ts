/** What `odds` and `simulate` share: the games to study, and the printing of the findings. */
import { findingsJson, type Finding, type Subject } from '../games/findings.js';
import { gameOf, houseRuleNames, rulesOf } from '../games/variant.js';
import { jsonText } from '../text/printable.js';
import { UserError } from '../user-error.js';
import { chooseSeats, chooseVariant, variantWith } from './choose-variant.js';
import { loadRuleset } from './files/rulesets.js';
import type { SeatOptions, VariantOptions } from './options.js';
import { textWidth, themeFor, writeLines, type DisplayOptions } from './terminal.js';

export interface StudyOptions extends VariantOptions, SeatOptions, DisplayOptions {
  compare?: string[];
  games?: number;
  seed?: string;
  maxTurns: number;
}

/** One game or, with --compare, the game without those house rules and then with them. */
export function subjectsOf(options: StudyOptions): Subject[] {
  const ruleset = loadRuleset(options.ruleset);
  if (options.compare?.length === 0) {
    throw new UserError('--compare needs a house rule, such as short-traps.');
  }
  const compared = houseRuleNames(ruleset, options.compare ?? []);
  const full = chooseVariant(ruleset, {
    ...options,
    houseRules: [...(options.houseRules ?? []), ...compared],
  });
  const without = variantWith(
    ruleset,
    full.houseRules.filter((name) => !compared.includes(name)),
    options,
  );
  const { players, first = 0 } = chooseSeats(ruleset, options);
  return (compared.length ? [without, full] : [full]).map((variant) => {
    const rules = rulesOf(variant);
    return { variant, rules, game: gameOf(rules, players.length), players, first };
  });
}

export async function printFindings(
  findings: readonly Finding[],
  options: StudyOptions,
  charts: boolean,
): Promise<void> {
  if (options.json) return writeLines([jsonText(findingsJson(findings, charts))]);
  const { findingsLines } = await import('../screen/findings.js');
  const look = { width: textWidth(), theme: themeFor(options), charts, draws: options.board };
  return writeLines(findingsLines(findings, look));
}
