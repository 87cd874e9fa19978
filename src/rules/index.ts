// The public API of the rules. Whatever is exported here keeps working in later releases.
export type { Face } from "./dice.ts";
export { chanceToResolve } from "./midnight-and-sea/odds.ts";
export * as midnightAndSea from "./midnight-and-sea/index.ts";
export type { Happening, Line, Played, Refusal } from "./move.ts";
export { parseDice, type ParsedDice } from "./parse-dice.ts";
export { openGift, type OpenedGift } from "./six-hours/gift.ts";
export * as sixHours from "./six-hours/index.ts";
