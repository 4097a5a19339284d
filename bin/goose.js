#!/usr/bin/env node
// CommonJS starts sooner than an ES module.
require('./program.js').main(process.argv.slice(2));
