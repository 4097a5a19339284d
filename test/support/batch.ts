// Jest gives each file fresh modules, which V8 must then warm up again. That is a third of a whole
// run, so a whole run joins the files into a few batches. A hook at the top of a file then runs
// for every test of its batch, so it may only tidy up.
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { expect } from '@jest/globals';

/** A file is in the first batch that it fits. They take about as long as each other. */
const BATCHES = {
  hosted: /^(web|remote|cli.seats)/,
  'commands-a-to-m': /^(cli.[a-m]|editor|library)/,
  'commands-n-to-z': /^(cli|docs)/,
  others: /^/,
};

export async function importBatch() {
  const name = basename(expect.getState().testPath, '.batch.ts');
  const batchOf = (file) => Object.keys(BATCHES).find((batch) => BATCHES[batch].test(file));
  for (const file of readdirSync('test', { recursive: true }).sort()) {
    if (file.endsWith('.test.ts') && batchOf(file) === name) await import(`../${file}`);
  }
}
