#!/usr/bin/env node
// CommonJS, and V8's code for the program as the build left it: both make it start sooner.
// Another release of Node rejects that code, and compiles the program as usual.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const filename = join(__dirname, '../dist/cli/main.js');
const cachedData = readFileSync(`${filename}.cache`);
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
script.runInThisContext()(require, filename).main(process.argv.slice(2));
