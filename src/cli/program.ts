/** The commands and their help. Each command's code is loaded only when it runs. */
import { readFileSync } from 'node:fs';
import { Command, type Option } from 'commander';
import { DICE_COUNT, FINISH } from '../games/goose/ruleset.js';
import { packageRoot } from '../package-root.js';
import { LAYOUTS, PAPER_NAMES } from '../print/paper.js';
import { capitalised } from '../text/words.js';
import {
  autoOption,
  choiceOf,
  commaList,
  displayOptions,
  houseRuleOptions,
  maxTurnsOption,
  oddsOption,
  option,
  seatOptions,
  seedOption,
  variantOptions,
  wholeNumber,
} from './options.js';
import { warnOfRepeats } from './repeats.js';
import { warn } from './terminal.js';

interface CommandSpec {
  usage: string;
  summary: string;
  options: Option[];
  /** The first also stands in the main help. */
  examples: string[];
  load(): Promise<{ default: (...args: never[]) => Promise<void> }>;
}

const studyOptions = (): Option[] => [
  ...variantOptions(),
  ...seatOptions(),
  option('--compare <a,b>', 'show the game with and without these house rules', commaList),
  option(
    '--games <n>',
    'games to simulate (default: 100,000, or fewer if they are slow)',
    wholeNumber(1),
  ),
  seedOption(),
  maxTurnsOption(),
  ...displayOptions(),
];

const commands = (): CommandSpec[] => [
  {
    usage: 'play',
    summary: 'play a game (the default command)',
    options: [
      ...variantOptions(),
      ...seatOptions(),
      seedOption(),
      option(
        '--dice <seeded|manual>',
        'manual: people roll real dice and type them',
        choiceOf(['seeded', 'manual']),
      ),
      autoOption(),
      maxTurnsOption(),
      option('--save <file>', 'keep the game in this file'),
      option('--no-save', 'do not keep the game'),
      oddsOption(),
      ...displayOptions(),
    ],
    examples: [
      'play --players "Ann,Bob" --bots 1',
      'play --ruleset french --house-rules "short-traps,props" --dice manual',
      'play --ruleset horses --horses 2 --bots 1 --bot-level hard',
      'play --seed 42 --house-rules stakes --json',
    ],
    load: () => import('./commands/play.js'),
  },
  {
    usage: 'resume [file]',
    summary: 'go on with a saved game; by default the latest unfinished one',
    options: [autoOption(), maxTurnsOption(), oddsOption(), ...displayOptions()],
    examples: ['resume', 'resume sunday.json --auto'],
    load: () => import('./commands/resume.js'),
  },
  {
    usage: 'replay <file>',
    summary: 'show a saved game again, turn by turn',
    options: [oddsOption(), ...displayOptions()],
    examples: ['replay sunday.json'],
    load: () => import('./commands/replay.js'),
  },
  {
    usage: 'rules [ruleset]',
    summary: 'explain a ruleset, or list the rulesets and house rules',
    options: [...variantOptions(), ...displayOptions()],
    examples: ['rules medici --house-rules stakes', 'rules'],
    load: () => import('./commands/rules.js'),
  },
  {
    usage: 'odds',
    summary: "work out each seat's chance, the chance of a draw and the length",
    options: [
      option('--exact', 'solve exactly however long it takes, or refuse'),
      ...studyOptions(),
    ],
    examples: ['odds --compare roll-for-nines', 'odds --ruleset dutch --players 3 --exact'],
    load: () => import('./commands/odds.js'),
  },
  {
    usage: 'simulate',
    summary: 'play many games, and chart their lengths and busiest spaces',
    options: studyOptions(),
    examples: [
      'simulate --players 4 --games 100000',
      'simulate --ruleset horses --bot-level "easy,normal" --games 500',
    ],
    load: () => import('./commands/simulate.js'),
  },
  {
    usage: 'new <file>',
    summary: 'start a ruleset of your own',
    options: [
      option('--from <name|file>', 'copy this ruleset'),
      option(
        '--finish <n>',
        'or make a board this long (default: 63)',
        wholeNumber(FINISH.least, FINISH.most),
      ),
      option(
        '--dice-count <n>',
        'for this many dice (default: 2)',
        wholeNumber(DICE_COUNT.least, DICE_COUNT.most),
      ),
    ],
    examples: ['new garden.json --finish 24 --dice-count 1', 'new ours.json --from medici'],
    load: () => import('./commands/new.js'),
  },
  {
    usage: 'validate <file>',
    summary: 'check a ruleset, and warn of what would spoil a game',
    options: [...houseRuleOptions(), ...displayOptions()],
    examples: ['validate garden.json'],
    load: () => import('./commands/validate.js'),
  },
  {
    usage: 'print',
    summary: 'write a board to print, for the table or the floor',
    options: [
      option('--out <file>', 'a .pdf file, or .svg for the board alone').makeOptionMandatory(),
      option('--layout <board|floor>', 'one page, or a page a space', choiceOf(LAYOUTS)).default(
        'board',
      ),
      option('--paper <a4|letter|a3>', 'the size of the paper', choiceOf(PAPER_NAMES)).default(
        'a4',
      ),
      option('--font <file>', 'a font to use first, for letters that the usual one lacks'),
      ...variantOptions(),
    ],
    examples: [
      'print --ruleset garden.json --layout floor --out floor.pdf',
      'print --paper a3 --out medici.pdf',
    ],
    load: () => import('./commands/print.js'),
  },
];

const examplesText = (examples: readonly string[]): string =>
  ['\nExamples:', ...examples.map((example) => `  goose ${example}`)].join('\n');

/** Commander's complaint as a sentence or two on one line. */
function reworded(complaint: string): string {
  const [cause = '', hint] = complaint
    .replace(/^error: /, '')
    .trim()
    .split('\n(');
  return `${capitalised(cause).replace(/\.?$/, '.')} ${hint?.slice(0, -1) ?? 'Add --help to see how.'}`;
}

export async function run(args: readonly string[]): Promise<void> {
  const manifest = readFileSync(new URL('package.json', packageRoot), 'utf8');
  const specs = commands();
  const program = new Command('goose')
    .description('The Game of the Goose and Little Horses. Type "goose play" to begin.')
    .version((JSON.parse(manifest) as { version: string }).version)
    .addHelpText('after', examplesText(specs.map(({ examples }) => examples[0]!)))
    .configureOutput({ outputError: (complaint) => warn(reworded(complaint)) })
    .exitOverride();

  for (const spec of specs) {
    const command = program
      .command(spec.usage)
      .description(spec.summary)
      .addHelpText('after', examplesText(spec.examples))
      .action(async (...values: unknown[]) => (await spec.load()).default(...(values as never[])));
    for (const each of spec.options) command.addOption(each);
    warnOfRepeats(command);
  }
  const [first = '-'] = args;
  const meansPlay = first.startsWith('-') && !['-h', '--help'].includes(first);
  await program.parseAsync(meansPlay ? ['play', ...args] : args, { from: 'user' });
}
