// Plays a game, so that the code cache holds every function that one needs.
const { readFileSync, writeFileSync } = require('node:fs');
const { resolve } = require('node:path');
const { Script } = require('node:vm');

const filename = resolve('dist/cli/main.js');
const script = new Script(readFileSync(filename, 'utf8'), { filename });
const { main } = script.runInThisContext()(require, filename);
main(['play', '--seed', '1', '--json']).then(() =>
  writeFileSync(`${filename}.cache`, script.createCachedData()),
);
