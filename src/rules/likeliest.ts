/** Sums of floating-point chances that are really equal differ by far less than this. */
const ROUNDING = 1e-12;

/** The results, from `least` up, that share the highest chance. Impossible ones are left out. */
export function likeliest(chances: readonly number[], least = 0): number[] {
  const highest = Math.max(...chances.slice(least));
  return chances.flatMap((chance, result) =>
    result >= least && chance > 0 && highest - chance < ROUNDING ? [result] : [],
  );
}
