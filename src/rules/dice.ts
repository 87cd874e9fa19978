export const FACES = [1, 2, 3, 4, 5, 6] as const;
export type Face = (typeof FACES)[number];

/** A list that a d6 can be rolled on, in die order. */
export type D6List<T = string> = readonly [T, T, T, T, T, T];

export const isFace = (value: unknown): value is Face => FACES.includes(value as Face);

/** Throws a RangeError unless every number is a face of a d6. */
export function assertFaces(dice: readonly number[]): asserts dice is readonly Face[] {
  if (!Array.isArray(dice) || ![...dice].every(isFace))
    throw new RangeError("Every die must show a whole number from 1 to 6.");
}

export const lookUp = <T>(list: D6List<T>, face: Face): T => list[face - 1] as T;

export const highestFirst = (dice: readonly Face[]): Face[] => [...dice].sort((a, b) => b - a);

/** The positions of the dice, from the highest face down. */
export const ranked = (dice: readonly Face[]): number[] =>
  dice.map((_, at) => at).sort((a, b) => (dice[b] ?? 0) - (dice[a] ?? 0));

export const countFrom = (dice: readonly Face[], least: number): number =>
  dice.filter((face) => face >= least).length;

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export const isWhole = (value: number, least: number, most = Infinity): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

export const range = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from + 1) }, (_, at) => from + at);
