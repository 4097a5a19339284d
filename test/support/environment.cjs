// Jest's own environment, in a plain context. In its usual one every use of a global, even Math,
// goes through an interceptor, which makes tests that compute several times slower.
const vm = require('node:vm');
const { MessageChannel, receiveMessageOnPort, SHARE_ENV, Worker } = require('node:worker_threads');
const { TestEnvironment } = require('jest-environment-node');
require('./optimise-later.cjs');

const PATIENCE = 50_000;
const done = new Int32Array(new SharedArrayBuffer(4));
let runner;

/** See runner.cjs. The thread is kept here, so that it stays warm from one test file to the next. */
function runInThread(args, input, { cwd, env }) {
  if (!runner) {
    const { port1, port2: port } = new MessageChannel();
    const settings = { env: SHARE_ENV, workerData: { port, done }, transferList: [port] };
    new Worker(require.resolve('./runner.cjs'), settings).unref();
    runner = port1;
  }
  const root = process.cwd();
  process.chdir(cwd);
  Atomics.store(done, 0, 0);
  runner.postMessage({ args, input, env });
  Atomics.wait(done, 0, 0, PATIENCE);
  process.chdir(root);
  return receiveMessageOnPort(runner).message;
}

module.exports = class extends TestEnvironment {
  constructor(...settings) {
    const { createContext } = vm;
    vm.createContext = () => createContext(vm.constants.DONT_CONTEXTIFY);
    try {
      super(...settings);
    } finally {
      vm.createContext = createContext;
    }
    this.global.runInThread = runInThread;
  }
};
