import { newSeed } from '../../engine/random.js';
import { sitDown, type Setup } from '../../games/save.js';
import { UserError } from '../../user-error.js';
import { chooseSeats, chooseVariant } from '../choose-variant.js';
import { DEFAULT_RULESET, loadRuleset } from '../files/rulesets.js';
import type { SaveFile } from '../files/save-file.js';
import type { SeatOptions, VariantOptions } from '../options.js';
import { hasPrompts, playSitting, type SessionOptions } from '../session.js';

interface PlayOptions extends VariantOptions, SeatOptions, SessionOptions {
  seed?: string;
  dice?: Setup['dice'];
  save?: string | false;
}

function setupOf(options: PlayOptions): Setup {
  const {
    ruleset: source = DEFAULT_RULESET,
    seed = newSeed(),
    dice = 'seeded',
    odds = false,
  } = options;
  const { ruleset, houseRules, amounts } = chooseVariant(loadRuleset(source), options);
  return {
    seed,
    dice,
    ...chooseSeats(ruleset, options),
    houseRules,
    amounts,
    odds,
    source,
    ruleset,
  };
}

async function saveFileFor(options: PlayOptions): Promise<SaveFile | undefined> {
  if (typeof options.save === 'string') {
    const file = await (await import('../files/save-file.js')).SaveFile.forNewGame(options.save);
    const obstacle =
      hasPrompts(options) && (await import('../files/write.js')).obstacleToWriting(file.path);
    if (!obstacle) return file;
    throw new UserError(
      `The game cannot be saved in ${file.path}: ${obstacle}. Give --save another path.`,
    );
  }
  if (options.save === false || !hasPrompts(options)) return undefined;
  return (await import('../files/save-folder.js')).newAutomaticSave();
}

export default async function play(given: PlayOptions): Promise<void> {
  const file = await saveFileFor(given);
  const needsSetUp = hasPrompts(given) && given.players === undefined && given.bots === undefined;
  const answers = needsSetUp && (await (await import('../setup/questions.js')).askSetUp(given));
  const options = { ...given, ...answers };
  await playSitting(sitDown(setupOf(options)), options, file);
}
