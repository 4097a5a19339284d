/** How guests are invited: the link, its QR code, and some notes. */
import { encode } from 'uqr';
import type { Size } from '../../base/geometry.js';
import { range } from '../../base/lists.js';
import { lobbyScreen } from '../../cells/painted/lobby.js';
import type { Surface } from '../../cells/painted/surface.js';
import { say } from '../../language/say.js';
import { outputIsTerminal, screenSize, type Appearance } from '../appearance.js';

/** The quiet zone that the standard asks for, in modules. */
const BORDER = 4;
/** A scanner needs dark on light, whatever the terminal's own colours are. */
const inBlackOnWhite = (row: string): string => `\x1b[30;107m${row}\x1b[0m`;

export class Invitation {
  constructor(
    readonly title: string,
    /** One for each of the host's addresses. A guest is shown none. */
    private readonly links: string[] = [],
    readonly notes: string[] = [],
  ) {}

  get link(): string | undefined {
    return this.links[0];
  }

  get otherLinks(): string[] {
    return this.links.slice(1);
  }

  /** To say where Tab is heard. */
  get tabHint(): string[] {
    return this.links.length > 1 ? [say.host.tabForAddress()] : [];
  }

  stepAddress(): void {
    this.links.push(...this.links.splice(0, 1));
  }

  painted(lines: readonly string[], question: string, size: Size): Surface {
    const { title, link, code } = this;
    const notes = [...this.notes, ...this.tabHint];
    return lobbyScreen({ title, link, code, notes, lines, question }, size);
  }

  /** The link under its code, for a terminal that is not painted. */
  plain({ unicode, showsBoard }: Appearance): string[] {
    const { link, code } = this;
    if (!link) return [];
    const rows = unicode
      ? range(Math.ceil(code.length / 2)).map((row) =>
          code[2 * row]!.map(
            (top, at) => ' ▄▀█'[2 * Number(top) + Number(code[2 * row + 1]?.[at] ?? 0)],
          ).join(''),
        )
      : code.map((row) => row.map((isDark) => (isDark ? '\x1b[40m  \x1b[107m' : '  ')).join(''));
    const fits = code.length * (unicode ? 1 : 2) <= screenSize().width;
    const showsCode = fits && showsBoard && outputIsTerminal() && process.env['TERM'] !== 'dumb';
    return [...(showsCode ? rows.map(inBlackOnWhite) : []), say.host.invite(), link];
  }

  private get code(): boolean[][] {
    return this.link ? encode(this.link, { border: BORDER }).data : [];
  }
}
