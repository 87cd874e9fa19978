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

export const newId = (): string =>
  Array.from({ length: 12 }, () => randomBelow(36).toString(36)).join("");
