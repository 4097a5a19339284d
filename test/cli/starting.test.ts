import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { goose, home, preloading } from '../support/cli.js';

test("a Node is never given another Node's compiled code", () => {
  const cacheUnder = (version) =>
    goose(
      '--version',
      '',
      preloading(`
        Object.defineProperty(process, 'version', { value: '${version}' });
        const vm = require('node:vm');
        vm.Script = class extends vm.Script {
          constructor(code, options) {
            super(code, options);
            console.error(options.cachedData ? 'cached' : 'compiled');
          }
        };`),
    ).stderr;
  expect([process.version, 'v20.0.0'].map(cacheUnder)).toEqual(['cached\n', 'compiled\n']);
});

test("the encoding detector's models are unpacked only for a file that needs them", () => {
  const spy = preloading(`
    const zlib = require('node:zlib'), { inflateSync } = zlib;
    zlib.inflateSync = (bytes) => (console.error('unpacked'), inflateSync(bytes));`);
  const unpacks = (encoding) => {
    home.write('a.json', Buffer.from('{ "name": "La fête" }', encoding));
    return goose('rules a.json', '', spy).stderr.includes('unpacked');
  };
  expect(['utf8', 'latin1'].map(unpacks)).toEqual([false, true]);
});

test('`prepare` builds a changed tree, and leaves an unchanged one alone', () => {
  for (const folder of ['bin', 'pictures', 'rulesets', 'scripts', 'src', 'dist'])
    mkdirSync(home.path(folder));
  for (const file of ['scripts/build-if-changed.cjs', 'src/index.ts'])
    cpSync(file, home.path(file));
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  const build = `node -e "fs.appendFileSync('builds', '+')"`;
  home.write('package.json', { scripts: { ...scripts, build } });
  const prepare = () => {
    spawnSync(scripts.prepare, { shell: true, cwd: home.folder });
    return home.read('builds');
  };
  expect([prepare(), prepare()]).toEqual(['+', '+']);
  appendFileSync(home.path('src/index.ts'), '\n');
  expect(prepare()).toBe('++');
});

test('with no WebAssembly, games are simulated by their own rules, and the reason is given', () => {
  const without = preloading(
    `WebAssembly.Memory = class { constructor() { throw new RangeError(); } };`,
  );
  const { method, reason, draw } = goose('odds --json --games 4000', '', without).last;
  expect([method, reason]).toEqual(['simulated', expect.stringContaining('need WebAssembly')]);
  expect(draw).toBeCloseTo(goose('odds --json').last.draw, 1.4);
  expect(goose('odds --ruleset snakes --json --games 500', '', without).last.reason).toBe(reason);
  expect(goose('new a.json --minutes 5', '', without).status).toBe(0);
  expect(goose('validate a.json', '', without)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('WebAssembly'),
  });
});

test("the README's commands need no shell but the plainest", () => {
  expect(readFileSync('README.md', 'utf8')).not.toContain('&&');
});
