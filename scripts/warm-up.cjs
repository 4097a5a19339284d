// Plays a game, so that the code cache holds every function that one needs.
const { writeFileSync } = require('node:fs');
const { script, cacheFile, main } = require('../bin/program.js');

main(['play', '--seed', '1', '--json']).then(() =>
  writeFileSync(cacheFile, script.createCachedData()),
);
