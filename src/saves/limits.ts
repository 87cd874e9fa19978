/** Far above real use: a long game has some 2,000 entries, and a large table about 100 dice. */
export const LIMITS = {
  /** Of a file that is read as one string. A backup is read a game at a time, and has no limit. */
  megabytes: 300,
  nesting: 32,
  entries: 100_000,
  /** Dice with faces, in one reserve, roll or line of the journal. */
  faces: 1000,
  /** Dice without faces, in one pool, kitty or entry of a sheet. */
  count: 2000,
  /** Moves that can be undone. */
  steps: 50,
} as const;

export const pastLimit = (most: number, unit: string): string =>
  `It is past the limit of ${most.toLocaleString("en")} ${unit}.`;

export const nestsDeeperThan = (levels: number, value: unknown): boolean =>
  typeof value === "object" &&
  value !== null &&
  (levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(levels - 1, inner)));
