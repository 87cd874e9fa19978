import { FACES, isWhole, sum, type Face } from "./dice.ts";

export function choose(n: number, k: number): number {
  let ways = 1;
  for (let taken = 1; taken <= k; taken++) ways = (ways * (n - k + taken)) / taken;
  return ways;
}

const MOST_TRIALS = 100_000;

/**
 * The chance of exactly 0, 1, … n hits among n dice that each hit with the given chance.
 * Each is worked out from its neighbour, outwards from the likeliest, so that nothing overflows.
 */
export function binomial(n: number, hit: number): number[] {
  if (!isWhole(n, 0, MOST_TRIALS))
    throw new RangeError(`The dice must be a whole number from 0 to ${MOST_TRIALS}, not ${n}.`);
  const peak = Math.min(n, Math.floor((n + 1) * hit));
  const weights = Array<number>(n + 1).fill(1);
  const step = (k: number) => ((n - k) * hit) / ((k + 1) * (1 - hit));
  for (let k = peak; k < n; k++) weights[k + 1] = (weights[k] ?? 0) * step(k);
  for (let k = peak; k > 0; k--) weights[k - 1] = (weights[k] ?? 0) / step(k - 1);
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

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
