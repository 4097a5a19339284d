import { createHash } from 'node:crypto';
import seedrandom from 'seedrandom';

/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/**
 * A seed's own stream for one purpose, so that a bot's thinking never moves the dice.
 * The seed is hashed because alea gives related numbers for related seeds.
 * Saves and seeds depend on the "dice" stream: it must never change.
 */
export function randomStream(seed: string, purpose: string): Random {
  const hash = createHash('sha256').update(`${purpose}:${seed.normalize()}`).digest('hex');
  return seedrandom.alea(hash);
}

/** Six digits, easy to read out and type. */
export const newSeed = (random: Random = Math.random): string =>
  String(100_000 + Math.floor(random() * 900_000));
