import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import semver from 'semver';

const read = (file) => readFileSync(file, 'utf8');
const manifest = JSON.parse(read('package.json'));

test('the bundle comes with the notices of the code in it', () => {
  const notices = read('dist/THIRD-PARTY-LICENSES').split(/^-{80}$/m);
  for (const name of ['chalk', 'commander', 'jsonc-parser', 'seedrandom', 'zod']) {
    expect(notices.find((notice) => notice.trimStart().startsWith(`${name} `))).toMatch(
      /Copyright.*Permission/s,
    );
  }
});

test('only the packages that the bundle loads are installed with it', () => {
  const code = read('dist/cli/main.js');
  const isLoaded = (name) => new RegExp(`"${name}["/]`).test(code);
  expect(Object.keys(manifest.dependencies).filter((name) => !isLoaded(name))).toEqual([]);
});

test('every package that is installed with it runs on the oldest Node that it names', () => {
  const oldest = semver.minVersion(manifest.engines.node);
  const unfit = Object.entries(JSON.parse(read('package-lock.json')).packages).filter(
    ([, { dev, engines }]) => !dev && !semver.satisfies(oldest, engines?.node ?? '*'),
  );
  expect(unfit.map(([name]) => name)).toEqual([]);
});
