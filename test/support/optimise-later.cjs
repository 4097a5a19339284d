// Node 20 optimises code that has hardly run, which costs tests more than it gives them.
if (process.version.startsWith('v20.')) {
  require('node:v8').setFlagsFromString('--interrupt-budget=400000');
}
