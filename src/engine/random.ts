import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import alea from 'seedrandom/lib/alea.js';

/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/**
 * A seed's own stream for one purpose, so that a bot's thinking never moves the dice.
 * The seed is hashed because alea gives related numbers for related seeds.
 * Saves and seeds depend on the "dice" stream: it must never change.
 */
export function randomStream(seed: string, purpose: string): Random {
  return alea(bytesToHex(sha256(utf8ToBytes(`${purpose}:${seed.normalize()}`))));
}

/** Six digits, easy to read out and type. */
export const newSeed = (random: Random = Math.random): string =>
  String(100_000 + Math.floor(random() * 900_000));

/** 128 bits that nobody can guess, in hexadecimal. */
export const newSecret = (): string => bytesToHex(randomBytes(16));

/** Shuffles the items in place. */
export function shuffle<Item>(items: Item[], random: Random): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [items[last], items[other]] = [items[other]!, items[last]!];
  }
  return items;
}
