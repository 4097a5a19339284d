/** The findings of `odds` and `simulate`, as text. */
import { intervalOf, type Tally } from '../engine/tally.js';
import { titleOf } from '../games/explain.js';
import { HISTOGRAM_BARS, inOrderOfPlay, type Finding } from '../games/findings.js';
import { heatMap } from '../games/goose/view/heat-map.js';
import { placeOf } from '../games/goose/wording.js';
import { range, sum } from '../lists.js';
import { escaped } from '../text/printable.js';
import { counted, grouped, listed, ordinal, percent } from '../text/words.js';
import { columnLines } from './sections.js';
import type { Theme } from './theme.js';
import { widthOf, wrap } from './width.js';

export interface Look {
  width: number;
  theme: Theme;
  charts: boolean;
  /** False for screen readers, who get the charts' figures without their pictures. */
  draws: boolean;
}

function method({ sample, reason }: Finding, { glyphs }: Theme): string {
  if (!sample) return 'Solved exactly.';
  const { tally, seed } = sample;
  const why = reason ? `, because ${reason}` : '';
  const margin = `${glyphs.plusMinus}${percent(tally.margin, 2)}`;
  return `Simulated${why}: ${counted(tally.games, 'game')} with seed ${escaped(seed)}. The margin is ${margin}, at 95% confidence.`;
}

function shareText(share: number, { sample }: Finding): string {
  if (!sample) return percent(share, 2);
  const { low, high } = intervalOf(share, sample.tally.games);
  return `${percent(share, 1)} (${(low * 100).toFixed(1)}-${(high * 100).toFixed(1)})`;
}

const signed = (value: number): string => {
  const text = value.toFixed(2);
  return Number(text) ? `${value > 0 ? '+' : ''}${text}` : '0.00';
};

function table(findings: readonly Finding[]): string[] {
  const [plain, compared] = findings as [Finding, Finding?];
  const row = (label: string, of: (finding: Finding) => number, isShare = true): string[] => [
    label,
    ...findings.map((finding) =>
      isShare ? shareText(of(finding), finding) : of(finding).toFixed(2),
    ),
    ...(compared ? [signed((of(compared) - of(plain)) * (isShare ? 100 : 1))] : []),
  ];
  const unfinished = ({ sample }: Finding): number =>
    sample ? sample.tally.unfinished / sample.tally.games : 0;
  const isCutShort = findings.some((finding) => unfinished(finding) > 0);
  return columnLines([
    ...(compared ? [['', 'Without', 'With', 'Change']] : []),
    ...inOrderOfPlay(plain.subject).map((seat, place) => {
      const { level } = plain.subject.players[seat]!;
      return row(
        `${ordinal(place + 1)} to play${level ? ` (${level})` : ''} wins`,
        ({ wins }) => wins[place]!,
      );
    }),
    row('Draw', ({ draw }) => draw),
    ...(isCutShort ? [row('Unfinished', unfinished)] : []),
    row(
      isCutShort ? 'Turns, at least' : 'Expected turns',
      ({ expectedTurns }) => expectedTurns,
      false,
    ),
  ]);
}

function histogram(tally: Tally, { width, theme, draws }: Look): string[] {
  const bars = tally.histogram(HISTOGRAM_BARS);
  const tallest = Math.max(...bars.map(({ games }) => games));
  const labels = columnLines(
    bars.map(({ from, to, games }) => [
      '',
      from === to ? grouped(from) : `${grouped(from)}-${grouped(to)}`,
      percent(games / tally.games, 1),
    ]),
  );
  const room = draws ? Math.max(0, Math.min(50, width - widthOf(labels[0]!) - 1)) : 0;
  return bars.map(({ games }, index) =>
    `${labels[index]} ${theme.paint.cyan(theme.glyphs.bar.repeat(Math.round((room * games) / tallest)))}`.trimEnd(),
  );
}

function charts({ subject: { rules }, sample }: Finding, suffix: string, look: Look): string[] {
  if (!sample) return [];
  const { width, theme } = look;
  const lengths = [
    '',
    theme.paint.bold(`Length in turns${suffix}`),
    ...histogram(sample.tally, look),
  ];
  const { landings } = sample;
  if (!landings || rules.game !== 'goose') return lengths;
  const total = sum([...landings]);
  const busiest = range(landings.length)
    .filter((space) => landings[space]! > 0)
    .sort((a, b) => landings[b]! - landings[a]!)
    .slice(0, 3)
    .map((space) => `${placeOf(rules, space)} with ${percent(landings[space]! / total, 1)}`);
  return [
    ...lengths,
    '',
    theme.paint.bold(`Where moves end${suffix}`),
    ...(look.draws ? heatMap(rules, landings, width, theme) : []),
    ...wrap(busiest.length ? `The busiest: ${listed(busiest)}.` : 'No piece moved.', width),
  ];
}

export function findingsLines(findings: readonly Finding[], look: Look): string[] {
  const { width, theme } = look;
  const [plain, compared] = findings as [Finding, Finding?];
  const { variant, players } = plain.subject;
  const added = compared?.subject.variant.houseRules.filter(
    (name) => !variant.houseRules.includes(name),
  );
  const sides = added ? [`without ${listed(added)}`, `with ${listed(added)}`] : [];
  const methods = findings.map((finding) => method(finding, theme));
  const [one, other = one] = methods;

  const title = `${titleOf(variant)}, for ${counted(players.length, 'player')}${added ? `, without and ${sides[1]}` : ''}`;
  return [
    ...wrap(title, width).map((line) => theme.paint.bold(line)),
    ...(one === other ? [one!] : [`Without: ${one}`, `With: ${other}`]).flatMap((text) =>
      wrap(text, width),
    ),
    '',
    ...table(findings),
    ...(look.charts
      ? findings.flatMap((finding, side) => charts(finding, added ? `, ${sides[side]}` : '', look))
      : []),
  ];
}
