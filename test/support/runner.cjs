// Runs the built program again and again in one thread, which is several times quicker than a
// process each. Every run has a fresh copy of the program's modules, and a `process` of its own.
const { EventEmitter } = require('node:events');
const { readFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const net = require('node:net');
const { join } = require('node:path');
const { Readable, Writable } = require('node:stream');
const { runInThisContext } = require('node:vm');
const { workerData } = require('node:worker_threads');

const { port, done } = workerData;
const filename = join(__dirname, '../../dist/cli/main.js');
const programFor = runInThisContext(`(process) => ${readFileSync(filename, 'utf8')}`, filename);
const ownRequire = createRequire(filename);

function setEnvironment(env) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
}

async function run(args, input) {
  const [written, servers, events] = [{ stdout: [], stderr: [] }, [], new EventEmitter()];
  const into = (chunks) =>
    new Writable({ write: (chunk, _, next) => chunks.push(chunk) && next() });
  const { env, platform, execPath, execArgv, versions, pid, cwd, constrainedMemory } = process;
  const own = Object.assign(events, {
    ...{ env, platform, execPath, execArgv, versions, pid, cwd, constrainedMemory, argv: [] },
    stdin: Readable.from([Buffer.from(input)], { objectMode: false }),
    stdout: into(written.stdout),
    stderr: into(written.stderr),
  });
  // A save's lock is a socket, which a real process would drop as it ends.
  const createServer = (listener) => servers[servers.push(net.createServer(listener)) - 1];
  const standIns = {
    'node:process': own,
    'node:net': { ...net, createServer },
    'node:tty': { isatty: () => false },
  };
  await programFor(own)((name) => standIns[name] ?? ownRequire(name), filename).main(args);
  events.emit('exit');
  await Promise.all(servers.map((server) => new Promise((resolve) => server.close(resolve))));
  const [stdout, stderr] = Object.values(written).map((chunks) => Buffer.concat(chunks).toString());
  return { status: own.exitCode ?? 0, stdout, stderr };
}

port.on('message', async ({ args, input, env }) => {
  const usual = { ...process.env };
  setEnvironment(env);
  port.postMessage(await run(args, input).catch(({ stack }) => ({ stderr: stack })));
  setEnvironment(usual);
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
});
