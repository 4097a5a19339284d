// What a new process would do by itself, for the two that run the program more than once.
const net = require('node:net');

const { createServer } = net;
const servers = [];
net.createServer = (listener) => servers[servers.push(createServer(listener)) - 1];

/** A save's lock is a socket, which lasts as long as its process. */
exports.dropLocks = () =>
  Promise.all(servers.splice(0).map((server) => new Promise((resolve) => server.close(resolve))));

exports.setEnvironment = (env) => {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
};
