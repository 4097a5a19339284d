/** Lays out a scene for a terminal of any size. */
import type { Size } from '../../base/geometry.js';
import { clamp } from '../../base/lists.js';
import { say } from '../../language/say.js';
import { labelOf, type Placard } from '../../present/placard.js';
import { movedBy, targetOf, type Hotspot, type Target } from '../hotspots.js';
import { menuRows, promptLines } from '../prompt-lines.js';
import type { Scene } from '../scene.js';
import type { Theme } from '../theme.js';
import { clipped, sideBySide, widthOf, wrap, wrapWithin } from '../width.js';
import { diceFaces, FACE_HEIGHT, FACE_WIDTH, smallFaces } from './dice-faces.js';
import { standings, standingsHeight } from './standings.js';

const PANEL = { gap: 2, leastWidth: 30 };
const LOG = { talkative: 5, mostHeight: 12, leastWidth: 40, mostWidth: 100 };

export interface PlainPicture {
  lines: readonly string[];
  hotspots: readonly Hotspot[];
}

class Layout {
  private boardHotspots: Hotspot[] = [];
  private menuRows: { text: string; target: Target }[] = [];
  private readonly diceWidth: number;
  private readonly logEntries: string[][];

  constructor(
    private readonly scene: Scene,
    private readonly width: number,
    private readonly theme: Theme,
  ) {
    const diceWidth = scene.dice ? scene.dice.length * FACE_WIDTH + 1 : 0;
    this.diceWidth = width - diceWidth >= LOG.leastWidth ? diceWidth : 0;
    const logWidth = Math.min(width - this.diceWidth, LOG.mostWidth);
    this.logEntries = scene.log.slice(-LOG.mostHeight).map((entry) => wrap(entry, logWidth));
  }

  lines(height: number): string[] {
    const { scene, width, theme } = this;
    const dice =
      scene.dice && !this.diceWidth && !scene.ending ? `${smallFaces(scene.dice, theme)} ` : '';
    const { warning, timeLeft, notice, motion } = scene;
    const lead = [
      warning ? `${theme.paint.bgRed.whiteBright(`[${warning}]`)} ` : '',
      ...[timeLeft, scene.prompt.status, notice].map((text) => (text ? `[${text}] ` : '')),
      dice,
      motion?.isPassing && motion.count ? `${theme.paint.bold(motion.count)} ` : '',
    ].join('');
    const asked = promptLines(scene.prompt, Math.min(width, LOG.mostWidth) - widthOf(lead), theme);
    const prompt = sideBySide([lead], widthOf(lead), asked);
    const room = Math.max(0, height - prompt.length);
    if (scene.prompt.placard) return [...this.placard(scene.prompt.placard, room), ...prompt];
    return [...(scene.ending ? this.ending(scene.ending, room) : this.play(room)), ...prompt];
  }

  /** For the lines that were made last. The menu's rows end theirs, and the dice stand over the prompt. */
  hotspotsIn(lines: readonly string[]): Hotspot[] {
    const { click: target, question } = this.scene.prompt;
    const top = lines.findIndex((line) => this.menuRows[0] && line.endsWith(this.menuRows[0].text));
    const entries = this.menuRows.map(({ text, target }, row) => ({
      x: widthOf(lines[top + row] ?? '') - widthOf(text),
      y: top + row,
      width: widthOf(text),
      height: 1,
      target,
    }));
    const y = lines.length - 1;
    const areas = [
      { x: 0, y, width: widthOf(question), height: 1 },
      {
        x: 0,
        y: y - FACE_HEIGHT,
        width: this.scene.ending ? 0 : this.diceWidth,
        height: FACE_HEIGHT,
      },
    ];
    return [
      ...this.boardHotspots,
      ...entries,
      ...(target ? areas.map((area) => ({ ...area, target })) : []),
    ];
  }

  private placard({ heading, text, answer, choices = [] }: Placard, height: number): string[] {
    const { width, theme } = this;
    const { cut } = theme.glyphs;
    const rule = (theme.unicode ? '─' : '-').repeat(width);
    const inMiddle = (words: string, rows: number): string[] => {
      const lines = wrapWithin(words, { width, height: rows }, `${cut} ${say.screen.theRest()}`);
      const blank = Array<string>((rows - lines.length) >> 1).fill('');
      const centred = lines.map(
        (line) => ' '.repeat((width - widthOf(line)) >> 1) + theme.paint.bold(line),
      );
      return [...blank, ...centred, ...blank];
    };
    const each = Math.max(1, Math.floor(height / 2 / choices.length));
    this.menuRows = choices.flatMap((choice) => {
      const label = `  ${labelOf(choice, theme.unicode ? '✓' : '*')}: `;
      const lines = wrapWithin(choice.text, { width: width - label.length, height: each }, cut);
      return sideBySide([label], label.length, lines).map((line) => ({
        text: theme.paint.bold(line),
        target: targetOf(choice),
      }));
    });
    const rows = Math.max(1, height - 3 - this.menuRows.length);
    const answerRows = answer ? Math.ceil(rows / 3) : 0;
    const parts = [
      ...inMiddle(text, Math.max(1, rows - answerRows - Number(!!answer))),
      ...(answer ? [rule, ...inMiddle(answer, answerRows)] : []),
    ];
    return [
      clipped(heading, width, cut),
      rule,
      ...parts,
      ...this.menuRows.map((row) => row.text),
      rule,
    ];
  }

  private ending(ending: readonly string[], height: number): string[] {
    const lines = ending.flatMap((line) => wrap(line, this.width)).slice(0, height);
    return [...this.board(this.width, height - lines.length), ...lines];
  }

  private play(height: number): string[] {
    const { scene, width, theme } = this;
    const newest = Math.max(this.logEntries.at(-1)?.length ?? 0, this.diceWidth ? FACE_HEIGHT : 2);
    const reserve = scene.isTalkative && height > 16 ? LOG.talkative : FACE_HEIGHT;
    const hasPanel = width >= scene.boardWidth + PANEL.gap + PANEL.leastWidth && height > 16;
    const top = hasPanel
      ? this.boardWithPanel(height - Math.max(newest, reserve))
      : this.boardOverPanel(height, newest, reserve);

    // Rows to spare go to a title, to air, and then to older turns.
    const spare = height - top.length - Math.max(newest, reserve);
    const title = theme.paint.dim(clipped(scene.title, width, theme.glyphs.cut));
    this.boardHotspots = movedBy({ x: 0, y: Number(spare > 0) }, this.boardHotspots);
    const head = [...(spare > 0 ? [title] : []), ...top, ...(spare > 2 ? [''] : [])];
    return [...head, ...this.log(clamp(height - head.length, 0, Math.max(newest, LOG.mostHeight)))];
  }

  private boardWithPanel(height: number): string[] {
    const { scene, width, theme } = this;
    const board = this.board(width - PANEL.gap - PANEL.leastWidth, height);
    const column = Math.max(0, ...board.map(widthOf)) + PANEL.gap;
    const panelHeight = Math.max(board.length, height - 1);
    const players = standings(
      scene,
      width - column,
      panelHeight - (scene.prompt.menu.length ? 4 : 0),
      theme,
    );
    const menu = this.menu(width - column, panelHeight - players.length - 1);
    return sideBySide(board, column, menu.length ? [...players, '', ...menu] : players);
  }

  private boardOverPanel(height: number, newest: number, reserve: number): string[] {
    const { scene, width, theme } = this;
    const menu = this.menu(width, Math.max(1, height - newest - 2));
    const free = height - Math.max(newest + menu.length, reserve);
    const wanted = standingsHeight(scene, width, theme);
    const board = this.board(width, free - (scene.isTalkative ? Math.min(wanted, 2) : 1));
    const players = standings(scene, width, clamp(free - board.length, 1, wanted), theme);
    return [...board, ...players, ...menu];
  }

  private board(width: number, height: number): string[] {
    const canvas = this.scene.plainBoard({ width, height });
    this.boardHotspots = canvas?.hotspots ?? [];
    return canvas?.lines() ?? [];
  }

  private menu(width: number, height: number): string[] {
    const { paint, glyphs } = this.theme;
    this.menuRows = menuRows(this.scene.prompt, width, height, glyphs).map(
      ({ text, isSelected, target }) => ({
        text: isSelected ? paint.cyan.bold(text) : text,
        target,
      }),
    );
    return this.menuRows.map(({ text }) => text);
  }

  /** The newest entries that fit whole, beside the dice. */
  private log(height: number): string[] {
    const { scene, theme } = this;
    let lines = this.logEntries.at(-1)?.slice(0, height) ?? [];
    for (const entry of this.logEntries.toReversed().slice(1)) {
      if (lines.length + entry.length > height) break;
      lines = [...entry.map((line) => theme.paint.dim(line)), ...lines];
    }
    const toBottom = (rows: readonly string[]): string[] =>
      [...Array<string>(height).fill(''), ...rows].slice(rows.length);
    const faces = scene.dice && this.diceWidth ? diceFaces(scene.dice, theme) : [];
    return sideBySide(toBottom(faces), this.diceWidth, toBottom(lines));
  }
}

/** The last column stays empty, since some terminals wrap as soon as it is written. */
export function plainScreen(scene: Scene, { width, height }: Size, theme: Theme): PlainPicture {
  const layout = new Layout(scene, Math.max(1, width - 1), theme);
  const lines = layout.lines(height).slice(-height);
  return { lines, hotspots: layout.hotspotsIn(lines) };
}
