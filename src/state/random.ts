import type { Face } from "#rules/dice.ts";

/** A whole number from 0 to n − 1. Draws that would favour the low numbers are thrown away. */
export function randomBelow(n: number): number {
  const limit = 2 ** 32 - (2 ** 32 % n);
  for (;;) {
    const [drawn = 0] = crypto.getRandomValues(new Uint32Array(1));
    if (drawn < limit) return drawn % n;
  }
}

export const rollDie = (): Face => (randomBelow(6) + 1) as Face;

export const rollDice = (count: number): Face[] => Array.from({ length: count }, rollDie);

export const drawFrom = <T>(list: readonly T[]): T => list[randomBelow(list.length)] as T;

export function shuffled<T>(list: readonly T[]): T[] {
  const result: T[] = [];
  for (const item of list) result.splice(randomBelow(result.length + 1), 0, item);
  return result;
}

export const newId = (): string =>
  Array.from({ length: 12 }, () => randomBelow(36).toString(36)).join("");

/** A number that looks random, and is always the same for the same text (FNV-1a, then mixed). */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** A shuffle that depends only on each entry's key. Removing one entry moves no other. */
export const seededOrder = <T>(list: readonly T[], keyOf: (entry: T) => string): T[] =>
  list
    .map((entry) => ({ entry, hash: hashOf(keyOf(entry)) }))
    .sort((a, b) => a.hash - b.hash)
    .map(({ entry }) => entry);
