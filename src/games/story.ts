/** One game in words: its turns, where everyone stands, and how it ended. */
import type { Roll } from '../engine/dice.js';
import type { MatchEvent, Step } from '../engine/match.js';
import { range, sum } from '../lists.js';
import type { Theme } from '../screen/theme.js';
import { badge } from '../screen/tokens.js';
import type { View } from '../screen/view.js';
import { escaped } from '../text/printable.js';
import { counted, listed, ordinal, percent } from '../text/words.js';
import { titleOf } from './explain.js';
import type { Forecast, Forecaster } from './forecast.js';
import type { Sitting } from './save.js';
import { paragraphs, type Section } from './section.js';
import { viewOf } from './views.js';

const signed = (coins: number): string => (coins > 0 ? `+${coins}` : String(coins));

export function rollOf({ notices, events }: Step): Roll | undefined {
  const rolled = [...notices, ...events].find(({ type }) => type === 'roll' || type === 'roll-off');
  return (rolled as { dice: Roll } | undefined)?.dice;
}

export class Story {
  readonly names: readonly string[];
  readonly view: View;
  readonly title: string;

  constructor(
    readonly sitting: Sitting,
    private readonly theme: Theme,
    private readonly forecaster?: Forecaster,
  ) {
    const { setup, rules } = sitting;
    this.names = setup.players.map(({ name }) => name);
    this.view = viewOf(rules, this.names, theme);
    this.title = `${titleOf(setup)} (seed ${escaped(setup.seed)})`;
  }

  /** Empty if the step has nothing to tell. */
  tell({ notices, events }: Step): string {
    return [...notices.map((notice) => this.announce(notice)), ...this.view.narrate(events)].join(
      ' ',
    );
  }

  cast(withTokens: boolean): string {
    const players = this.sitting.setup.players.map(({ name, bot }, seat) => {
      const token = withTokens ? `${badge(this.view.tokens[seat]!, this.theme)} ` : '';
      return `${token}${name}${bot ? ' (computer)' : ''}`;
    });
    return `Playing: ${listed(players)}.`;
  }

  /** Each seat's chance as text, if the game shows odds. */
  chances(state: unknown): string[] | undefined {
    const forecast = this.forecaster?.(state);
    return forecast?.wins.map((share) => (forecast.method === 'exact' ? '' : '~') + percent(share));
  }

  /** The same in a sentence. */
  odds(state: unknown): string | undefined {
    const forecast: Forecast | undefined = this.forecaster?.(state);
    if (!forecast) return undefined;
    const shares = forecast.wins.map((share, seat) => `${this.names[seat]} ${percent(share)}`);
    if (forecast.draw >= 0.005) shares.push(`a draw ${percent(forecast.draw)}`);
    return `Chances${forecast.method === 'exact' ? '' : ', roughly'}: ${shares.join(', ')}.`;
  }

  where(state: unknown, seat: number): Section[] {
    const { names, view } = this;
    const pot = view.pot?.(state);
    return [
      paragraphs('Where everyone stands', [
        ...names.map((name, each) => `${name} ${view.whereabouts(state, each)}.`),
        pot !== undefined && `The pot holds ${counted(pot, 'coin')}.`,
        this.odds(state),
      ]),
      paragraphs(`Ahead of ${names[seat]}`, view.whatLiesAhead(state, seat)),
    ];
  }

  /** Each seat's net coins over this game and the rematches before it. */
  totalWinnings(): number[] | undefined {
    const { match, setup } = this.sitting;
    return this.view
      .winnings?.(match.state)
      ?.map((coins, seat) => coins + (setup.earlierWinnings?.[seat] ?? 0));
  }

  /** The result, and then the standings. */
  ending(): string[] {
    const { names, view } = this;
    const { match, setup } = this.sitting;
    const { state, winner, status } = match;
    const turns = counted(match.turns, 'turn');
    const results = {
      won: `${names[winner ?? 0]} has won, after ${turns}.`,
      draw: `A draw, after ${turns}.`,
      unfinished: `The game is unfinished, after ${turns}.`,
    };

    const winnings = status === 'unfinished' ? undefined : view.winnings?.(state);
    const totals = setup.earlierWinnings && this.totalWinnings();
    const scores = range(names.length).map((seat) => {
      if (status === 'draw') return Number(view.score(state, seat) >= 0);
      return seat === winner ? Number.MAX_SAFE_INTEGER : view.score(state, seat);
    });
    const standings = range(names.length)
      .sort((a, b) => scores[b]! - scores[a]!)
      .map((seat) => {
        const place = ordinal(1 + scores.filter((score) => score > scores[seat]!).length);
        const inAll = totals ? `, and ${signed(totals[seat]!)} over all games` : '';
        const net = winnings ? ` Net ${signed(winnings[seat]!)}${inAll}.` : '';
        return `${place}: ${names[seat]} ${view.whereabouts(state, seat)}.${net}`;
      });
    return [results[status], ...standings];
  }

  private announce(event: MatchEvent): string {
    if (event.type === 'tie') {
      return `${listed(event.players.map((seat) => this.names[seat]!))} are tied, and roll again.`;
    }
    const name = this.names[event.player]!;
    if (event.type === 'first') return `${name} starts.`;
    if (event.type === 'hand-over') return `The computer now plays for ${name}.`;
    const total = event.dice.length > 1 ? `: ${sum(event.dice)}` : '';
    return `To see who starts, ${name} rolls ${listed(event.dice)}${total}.`;
  }
}
