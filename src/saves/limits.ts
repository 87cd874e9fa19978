/** Far above real use: a long game has some 2,000 entries, and a large table about 100 dice. */
export const LIMITS = {
  megabytes: 300,
  nesting: 32,
  entries: 100_000,
  /** In one reserve, roll or line of the journal. */
  faces: 1000,
  /** In one pool, kitty or entry of a sheet. */
  count: 2000,
  steps: 50,
} as const;

export const pastLimit = (most: number, of: string): string =>
  `It is past the limit of ${most.toLocaleString("en")} ${of}.`;

export const isPastLimit = (reason: string): boolean => reason.startsWith("It is past the limit");

export const nestsDeeperThan = (levels: number, value: unknown): boolean =>
  typeof value === "object" &&
  value !== null &&
  (levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(levels - 1, inner)));
