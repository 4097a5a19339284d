// Loads the built program, with V8's compiled code for it if this very Node has left any.
const { existsSync, readFileSync, statSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const filename = join(__dirname, '../dist/cli/main.js');
// Node 20 takes the code of another 20.x, and crashes on it: nodejs/node#62781. The size tells two
// builds of one release apart.
const { version, platform, arch, execPath } = process;
const cacheFile = `${filename}.${version}-${platform}-${arch}-${statSync(execPath).size}.cache`;
const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });

module.exports = { script, cacheFile, main: script.runInThisContext()(require, filename).main };
