import type { Side } from "#rules/midnight-and-sea/tables.ts";

/** The names by which the YAML files refer to each side's six choices, in the sheet's order. */
export const CHOICE_IDS = {
  midnight: ["scared", "angry", "hungry", "sad", "desperate", "hopeless"],
  sea: ["convince", "defend", "impose", "improve", "impress", "overcome"],
} as const satisfies Record<Side, readonly string[]>;
