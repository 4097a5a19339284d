// npm 10 runs `prepare` on every `npx goose` in a checkout, so an unchanged tree must cost nothing.
const { execSync } = require('node:child_process');
const { createHash } = require('node:crypto');
const { existsSync, readdirSync, readFileSync, statSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');

const FOLDERS = ['bin', 'pictures', 'rulesets', 'scripts', 'src'];
const FILES = ['package.json', 'package-lock.json', 'tsconfig.json'];
const STAMP = 'dist/.built-from';

/** It covers what the build writes into src/ too, so it is taken again after a build. */
function fingerprint() {
  const paths = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => join(folder, path)),
  );
  const hash = createHash('sha256');
  for (const path of [...FILES, ...paths.sort()]) {
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) {
      hash.update(`${path}\0`).update(readFileSync(path));
    }
  }
  return hash.digest('hex');
}

if (process.argv.includes('--record')) writeFileSync(STAMP, fingerprint());
else if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== fingerprint()) {
  execSync('npm run build', { stdio: 'inherit' });
}
