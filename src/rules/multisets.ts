import { FACES, type Face } from "./dice.ts";

export function choose(n: number, k: number): number {
  let ways = 1;
  for (let taken = 1; taken <= k; taken++) ways = (ways * (n - k + taken)) / taken;
  return ways;
}

/** The chance of exactly 0, 1, … n hits among n dice that each hit with the given chance. */
export const binomial = (n: number, hit: number): number[] =>
  Array.from({ length: n + 1 }, (_, k) => choose(n, k) * hit ** k * (1 - hit) ** (n - k));

/**
 * Visits every way n dice can fall, order aside, highest face first, with its chance.
 * Ten dice have 60,466,176 rolls but only 3,003 multisets.
 */
export function eachMultiset(n: number, visit: (dice: Face[], chance: number) => void): void {
  const deal = (dice: Face[], face: number, chance: number): void => {
    const left = n - dice.length;
    if (!left) return visit(dice, chance);
    for (let taken = face === 1 ? left : 0; taken <= left; taken++) {
      const these = Array<Face>(taken).fill(face as Face);
      deal([...dice, ...these], face - 1, chance * choose(left, taken));
    }
  };
  deal([], FACES.length, FACES.length ** -n);
}
