import { createHash } from 'node:crypto';

export const digestOf = (text: string, encoding: 'hex' | 'base64' = 'hex'): string =>
  createHash('sha256').update(text).digest(encoding);
