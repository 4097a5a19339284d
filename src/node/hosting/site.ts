/** The guests' page: the files that the build made, and the board as it would be printed. */
import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { memoised } from '../../base/memoised.js';
import { plainCopy } from '../../base/plain-copy.js';
import { GAMES, type Known } from '../../catalog/games.js';
import { checkRuleset } from '../../catalog/ruleset.js';
import { titleOf, variantOf, type Variant } from '../../catalog/variant.js';
import { language, LANGUAGE_CODES, type Language } from '../../language/say.js';
import { svgOf } from '../../print/svg.js';
import { boardFile } from '../../remote/protocol.js';
import { loadLanguage } from '../languages.js';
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

const built = (name: string): Buffer => readFileSync(packageFile(`dist/web/${name}`));

/** Drawing is done without a pause, so nothing else is said in the guest's language meanwhile. */
async function boardOf(
  variant: Variant<Known>,
  code: Language,
  isUpright: boolean,
): Promise<string> {
  const { game, ruleset } = variant;
  const [paper, { assetsWith }, hosts] = [
    await game.paper(),
    await import('../print-assets.js'),
    language,
  ];
  loadLanguage(code);
  try {
    const own = variantOf({
      ...variant,
      ruleset: checkRuleset(GAMES, plainCopy(ruleset.written ?? ruleset), ruleset.name).value!,
    });
    const [tabletop, assets] = [
      paper.tabletop(paper.withWordsIsolated?.(own.rules) ?? own.rules, isUpright),
      assetsWith(),
    ];
    return svgOf({ ...tabletop.size, shapes: tabletop.draw(assets.type) }, titleOf(own), assets);
  } finally {
    loadLanguage(hosts);
  }
}

export class Site {
  /** Only a name on this list is ever read from the disk. */
  private readonly makers = new Map<string, () => Buffer | string | Promise<string>>();

  constructor(variant: Variant<Known>, secret: string) {
    for (const name of readdirSync(packageFile('dist/web'))) {
      this.makers.set(name, () => built(name));
    }
    this.makers.set('index.html', () =>
      built('index.html').toString().replaceAll('SECRET', secret),
    );
    for (const code of LANGUAGE_CODES) {
      for (const isUpright of [true, false]) {
        this.makers.set(boardFile(code, isUpright), () => boardOf(variant, code, isUpright));
      }
    }
  }

  file(path: string): Promise<SiteFile> | undefined {
    const name = path || 'index.html';
    return this.makers.has(name) ? this.made(name) : undefined;
  }

  private readonly made = memoised(async (name: string): Promise<SiteFile> => {
    const plain = Buffer.from(await this.makers.get(name)!());
    return { type: TYPES[extname(name)]!, plain, packed: gzipSync(plain) };
  });
}
