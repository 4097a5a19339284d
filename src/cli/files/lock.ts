/**
 * Keeps two games out of one save. The lock is a local socket named after the file: unlike a lock
 * file, it stops answering the moment its process dies, however that happens.
 */
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, realpathSync, rmSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { codeOf } from './read.js';

export type Release = () => void;

function realPath(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

function addressOf(file: string): string {
  const name = `goose-${createHash('sha256')
    .update(realPath(resolve(file)))
    .digest('hex')
    .slice(0, 24)}`;
  if (process.platform === 'win32') return `\\\\?\\pipe\\${name}`;
  // Linux has names that vanish with their process. Elsewhere a dead socket's file stays behind.
  return process.platform === 'linux' ? `\0${name}` : join(tmpdir(), name);
}

async function listen(address: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy())
    .listen(address)
    .unref();
  await once(server, 'listening');
  return server;
}

async function answers(address: string): Promise<boolean> {
  const socket = connect(address);
  const answered = await once(socket, 'connect').then(
    () => true,
    () => false,
  );
  socket.destroy();
  return answered;
}

/** Undefined if another game holds the file. Where there can be no lock, play goes on without. */
export async function lock(file: string): Promise<Release | undefined> {
  try {
    const address = addressOf(file);
    if (address.startsWith('/') && !(await answers(address))) rmSync(address, { force: true });
    const server = await listen(address);
    return () => server.close();
  } catch (error) {
    return codeOf(error) === 'EADDRINUSE' ? undefined : () => {};
  }
}
