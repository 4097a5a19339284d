import { range } from '../../base/lists.js';
import { say } from '../../language/say.js';
import type { Scene } from '../scene.js';
import { badge, type Theme } from '../theme.js';
import { clipped, flowed, padded, widthOf } from '../width.js';

const NAME_WIDTH = 14;

function entries(scene: Scene, nameWidth: number, theme: Theme, aligned = false): string[] {
  const { seats, up } = scene;
  const names = seats.map(({ name }) => clipped(name, nameWidth, theme.glyphs.cut));
  const badges = seats.map(({ pawn }) => badge(pawn, theme));
  const badgeWidth = aligned ? Math.max(...badges.map(widthOf)) : 0;
  const heads = names.map((name, seat) => {
    const isUp = seat === up;
    const pawn = (isUp ? theme.glyphs.pointer : ' ') + padded(badges[seat]!, badgeWidth);
    return name ? `${pawn} ${isUp ? theme.paint.bold(name) : name}` : pawn;
  });
  const column = aligned ? Math.max(...heads.map(widthOf)) : 0;
  return heads.map((head, seat) =>
    [
      padded(head, column),
      seats[seat]!.standing.summary,
      seats[seat]!.chance && theme.paint.cyan(seats[seat]!.chance),
    ]
      .filter(Boolean)
      .join(' '),
  );
}

function potOf({ pot }: Scene, theme: Theme): string[] {
  return pot === undefined ? [] : [theme.paint.yellow(` ${say.screen.pot({ coins: pot })}`)];
}

export const standingsHeight = (scene: Scene, width: number, theme: Theme): number =>
  flowed([...entries(scene, NAME_WIDTH, theme), ...potOf(scene, theme)], width).length;

/**
 * Where everyone stands. With less room, players share lines, then their names shorten, and at
 * last the list runs from whoever is up and ends in "+n more".
 */
export function standings(scene: Scene, width: number, height: number, theme: Theme): string[] {
  const pot = potOf(scene, theme);
  const fits = (lines: readonly string[]): boolean =>
    lines.length <= height && lines.every((line) => widthOf(line) <= width);

  const whole = [NAME_WIDTH, 8, 0].flatMap((nameWidth) => [
    () => [...entries(scene, nameWidth, theme, true), ...pot],
    () => flowed([...entries(scene, nameWidth, theme), ...pot], width),
  ]);
  for (const attempt of scene.leaders ? [] : whole) {
    const lines = attempt();
    if (fits(lines)) return lines;
  }

  const all = entries(scene, height > 3 || scene.leaders ? 8 : 0, theme);
  const inTurn = (scene.leaders ?? range(all.length - 1, scene.up)).map(
    (seat) => all[seat % all.length]!,
  );
  let lines: string[] = [];
  for (let shown = 1; shown <= inTurn.length; shown++) {
    const longer = flowed(
      [...pot, ...inTurn.slice(0, shown), say.screen.more({ count: all.length - shown })],
      width,
    );
    if (!fits(longer)) break;
    lines = longer;
  }
  return lines;
}
