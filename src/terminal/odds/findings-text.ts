/** The findings of `odds` and `simulate`, as text. */
import {
  comparedRules,
  HISTOGRAM_BARS,
  inOrderOfPlay,
  minutesOf,
  paceInWords,
  unfinishedShare,
  type Finding,
  type Reporting,
} from '../../analysis/findings.js';
import { clamp, range, sum } from '../../base/lists.js';
import { escaped } from '../../base/text.js';
import type { Known } from '../../catalog/games.js';
import { titleOf } from '../../catalog/variant.js';
import { columnLines } from '../../cells/sections.js';
import { themeOf, type Theme } from '../../cells/theme.js';
import { widthOf, wrap } from '../../cells/width.js';
import { intervalOf, type Tally } from '../../engine/tally.js';
import { format, say } from '../../language/say.js';
import { textWidth, type Appearance } from '../appearance.js';

type Found = Finding<Known>;

/** Which side of a comparison a chart is for, if there is one. */
interface Side {
  side: string;
  compared: readonly string[];
}

export function methodOf({ sample, reason, setup }: Found, { glyphs }: Theme): string {
  if (!sample) return say.odds.exact();
  const { games, margin } = sample.tally;
  const seed = escaped(setup.seed);
  return say.odds.simulated({
    games,
    margin,
    seed,
    plusMinus: glyphs.plusMinus,
    hasReason: reason !== undefined,
    reason: reason ?? '',
  });
}

function shareText(share: number, { sample }: Found): string {
  if (!sample) return format.percent(share, 2);
  const { low, high } = intervalOf(share, sample.tally.games);
  return `${format.percent(share, 1)} (${format.number(low * 100, 1)}-${format.number(high * 100, 1)})`;
}

function figures(findings: readonly Found[], secondsPerRoll?: number): string[] {
  const [plain, compared] = [findings[0]!, findings[1]];
  const row = (label: string, of: (finding: Found) => number, isShare = true): string[] => [
    label,
    ...findings.map((finding) =>
      isShare ? shareText(of(finding), finding) : format.number(of(finding), 2),
    ),
    ...(compared ? [format.signed((of(compared) - of(plain)) * (isShare ? 100 : 1), 2)] : []),
  ];
  const isCutShort = findings.some((finding) => unfinishedShare(finding) > 0);
  return columnLines([
    ...(compared ? [['', say.odds.without(), say.odds.with(), say.odds.change()]] : []),
    ...inOrderOfPlay(plain.setup).map((seat, place) => {
      const { level = '' } = plain.setup.players[seat]!;
      return row(
        say.odds.seat({
          place: place + 1,
          level: say.setup.levelName({ level }),
          hasLevel: level !== '',
        }),
        ({ wins }) => wins[place]!,
      );
    }),
    row(say.odds.draw(), ({ draw }) => draw),
    ...(isCutShort ? [row(say.odds.unfinished(), unfinishedShare)] : []),
    row(say.odds.turns({ isCutShort }), ({ expectedTurns }) => expectedTurns, false),
    row(say.odds.minutes({ isCutShort }), (finding) => minutesOf(finding, secondsPerRoll), false),
  ]);
}

function histogram(tally: Tally, appearance: Appearance): string[] {
  const { paint, glyphs } = themeOf(appearance);
  const bars = tally.histogram(HISTOGRAM_BARS);
  const tallest = Math.max(...bars.map(({ games }) => games));
  const labels = columnLines(
    bars.map(({ from, to, games }) => [
      '',
      [...new Set([from, to])].map((turns) => format.number(turns)).join('-'),
      format.percent(games / tally.games, 1),
    ]),
  );
  const room = appearance.showsBoard ? clamp(textWidth() - widthOf(labels[0]!) - 1, 0, 50) : 0;
  return bars.map(({ games }, index) =>
    `${labels[index]} ${paint.cyan(glyphs.bar.repeat(Math.round((room * games) / tallest)))}`.trimEnd(),
  );
}

async function charts(
  { setup: { game, rules }, sample }: Found,
  side: Side,
  appearance: Appearance,
): Promise<string[]> {
  if (!sample) return [];
  const [width, theme] = [textWidth(), themeOf(appearance)];
  const lengths = [
    '',
    theme.paint.bold(say.odds.lengths(side)),
    ...histogram(sample.tally, appearance),
  ];
  const { landings } = sample;
  if (!landings) return lengths;
  const [words, screen] = [await game.words(), await game.plain()];
  const total = sum([...landings]);
  const places = range(landings.length)
    .filter((space) => landings[space]! > 0)
    .sort((a, b) => landings[b]! - landings[a]!)
    .slice(0, 3)
    .map((space) =>
      say.odds.busy({
        place: words.placeOf?.(rules, space) ?? space,
        share: landings[space]! / total,
      }),
    );
  return [
    ...lengths,
    '',
    theme.paint.bold(say.odds.landings(side)),
    ...((appearance.showsBoard && screen.heatMap?.(rules, landings, width, theme)) || []),
    ...wrap(say.odds.busiest({ places, count: places.length }), width),
  ];
}

export async function findingsLines(
  findings: readonly Found[],
  appearance: Appearance,
  { hasCharts, secondsPerRoll }: Reporting,
): Promise<string[]> {
  const [width, theme] = [textWidth(), themeOf(appearance)];
  const { setup } = findings[0]!;
  const compared = comparedRules(findings);
  const title = say.odds.title({
    title: titleOf(setup),
    seats: setup.players.length,
    compared,
    count: compared.length,
  });
  const [one, other = one] = findings.map((finding) => methodOf(finding, theme));
  const methods =
    one === other
      ? [one!]
      : [
          say.labelled({ label: say.odds.without(), text: one! }),
          say.labelled({ label: say.odds.with(), text: other! }),
        ];
  const sides = compared.length ? ['without', 'with'] : ['only'];
  const drawn = hasCharts
    ? findings.map((finding, at) => charts(finding, { side: sides[at]!, compared }, appearance))
    : [];
  return [
    ...wrap(title, width).map((line) => theme.paint.bold(line)),
    ...methods.flatMap((text) => wrap(text, width)),
    '',
    ...figures(findings, secondsPerRoll),
    ...wrap(paceInWords(findings[0]!, secondsPerRoll), width),
    ...(await Promise.all(drawn)).flat(),
  ];
}
