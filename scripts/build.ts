/** Builds dist/: the bundled program, and the pictures and fonts for printing. */
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';
import { PICTURE_ICONS } from '../src/games/goose/pictures.js';
import manifest from '../package.json' with { type: 'json' };
import { licencesOf } from './licences.js';

const { resolve } = createRequire(import.meta.url);

rmSync('dist', { recursive: true, force: true });

// What every start needs is bundled, since finding and parsing many small modules is slow.
// The rest stays in node_modules, and is loaded by the commands that use it.
const { metafile } = await build({
  metafile: true,
  entryPoints: ['src/cli/main.ts'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  external: Object.keys(manifest.dependencies),
  banner: {
    js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
  },
});

writeFileSync('dist/THIRD-PARTY-LICENSES', licencesOf(Object.keys(metafile.inputs)));

mkdirSync('dist/assets');
const { icons } = JSON.parse(
  readFileSync(resolve('@iconify-json/game-icons/icons.json'), 'utf8'),
) as {
  icons: Record<string, { body: string }>;
};
const outlines = Object.entries(PICTURE_ICONS).map(([picture, icon]) => {
  const outline = /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(icons[icon]?.body ?? '')?.[1];
  if (!outline) throw new Error(`The icon ${icon} is missing, or is not a single path.`);
  return [picture, outline];
});
writeFileSync('dist/assets/pictures.json', JSON.stringify(Object.fromEntries(outlines)));

for (const [from, to] of [
  ['500Medium/Alegreya_500Medium.ttf', 'regular.ttf'],
  ['700Bold/Alegreya_700Bold.ttf', 'bold.ttf'],
  ['LICENSE_FONT', 'FONT-LICENSE'],
]) {
  copyFileSync(resolve(`@expo-google-fonts/alegreya/${from}`), `dist/assets/${to}`);
}
