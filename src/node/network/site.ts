/** The guests' page: the files that the build made, and the board as it would be printed. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { memoised } from '../../base/memoised.js';
import { GAMES, type Known } from '../../catalog/games.js';
import { checkRuleset } from '../../catalog/ruleset.js';
import { titleOf, variantOf, type Variant } from '../../catalog/variant.js';
import { PICTURE_GRID, pictureIn } from '../../drawing/shapes.js';
import { svgOf } from '../../drawing/svg.js';
import { plainCopy } from '../../json/plain-copy.js';
import { language, LANGUAGE_CODES, type Language } from '../../language/say.js';
import { pictureNamed, type Picture } from '../../present/pictures.js';
import { boardFile, PAGE_BOARD } from '../../remote/protocol.js';
import { loadLanguage } from '../files/languages.js';
import { packageFile } from '../package-root.js';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

interface SiteFile {
  type: string;
  plain: Buffer;
  packed: Buffer;
}

const assets = memoised(async () => (await import('../paper/assets.js')).assetsWith());

/** Drawing is done without a pause, so nothing else is said in the guest's language meanwhile. */
async function boardOf(
  variant: Variant<Known>,
  code: Language,
  isUpright: boolean,
): Promise<string> {
  const { game, ruleset } = variant;
  const [paper, ready, hosts] = [await game.paper(), await assets(undefined), language];
  loadLanguage(code);
  try {
    const own = variantOf({
      ...variant,
      ruleset: checkRuleset(GAMES, plainCopy(ruleset.written ?? ruleset), ruleset.name).value!,
    });
    const room = PAGE_BOARD[isUpright ? 'upright' : 'wide'];
    const board = paper.boardDrawing(paper.withWordsIsolated?.(own.rules) ?? own.rules, room);
    return svgOf(
      { ...board.size, shapes: board.draw(ready.type), ground: 'none' },
      titleOf(own),
      ready,
    );
  } finally {
    loadLanguage(hosts);
  }
}

async function pictureSvg(picture: Picture): Promise<string> {
  const box = { x: 0, y: 0, width: PICTURE_GRID, height: PICTURE_GRID };
  return svgOf(
    { ...box, shapes: [pictureIn(box, picture)], ground: 'none' },
    '',
    await assets(undefined),
  );
}

export class Site {
  /** The content security policy: nothing from elsewhere, and no inline script but the loader. */
  readonly policy: string;
  private readonly makers = new Map<string, () => Buffer | string | Promise<string>>();
  private readonly made = new Map<string, Promise<SiteFile>>();

  constructor(variant: Variant<Known>, secret: string) {
    // All are read now, since a build or an update may replace them during the game.
    for (const name of readdirSync(packageFile('dist/web'))) {
      const contents = readFileSync(packageFile(`dist/web/${name}`));
      this.makers.set(name, () => contents);
    }
    const page = readFileSync(packageFile('dist/web/index.html'), 'utf8').replaceAll(
      'SECRET',
      secret,
    );
    this.makers.set('index.html', () => page);
    const loader = createHash('sha256').update(/<script>(.*)<\/script>/s.exec(page)![1]!);
    this.policy = `default-src 'none'; script-src 'self' 'sha256-${loader.digest('base64')}'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;
    for (const code of LANGUAGE_CODES) {
      for (const isUpright of [true, false]) {
        this.makers.set(boardFile(code, isUpright), () => boardOf(variant, code, isUpright));
      }
    }
  }

  file(path: string): Promise<SiteFile> | undefined {
    const name = path || 'index.html';
    const [, picture] = /^picture-(.+)\.svg$/.exec(name) ?? [];
    if (picture && pictureNamed(picture) === picture) {
      this.makers.set(name, () => pictureSvg(picture));
    }
    if (this.makers.has(name) && !this.made.has(name)) {
      const making = this.make(name);
      this.made.set(name, making);
      making.catch(() => this.made.delete(name));
    }
    return this.made.get(name);
  }

  private async make(name: string): Promise<SiteFile> {
    const plain = Buffer.from(await this.makers.get(name)!());
    return { type: TYPES[extname(name)]!, plain, packed: gzipSync(plain) };
  }
}
