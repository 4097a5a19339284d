import { closeSync, openSync, readSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { UserError } from '../../user-error.js';

export const MEGABYTE = 1024 * 1024;
const CHUNK = 64 * 1024;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
};

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Why a file operation failed, in plain words. */
export function causeOf(error: unknown): string {
  const { code = '', errno = 0, message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Reads in pieces, so that a huge or endless file is refused at once. */
export function readLimited(file: string, megabytes: number): Buffer {
  const chunks: Buffer[] = [];
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    for (let total = 0; total <= megabytes * MEGABYTE;) {
      const chunk = Buffer.allocUnsafe(CHUNK);
      const length = readSync(descriptor, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
  } catch (error) {
    throw new UserError(`Cannot read ${file}: ${causeOf(error)}. Check the path.`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  throw new UserError(`${file} is too large: the limit is ${megabytes} MB. Is it the right file?`);
}
