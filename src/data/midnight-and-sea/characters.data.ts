import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { SHEETS_BY_ID } from "./characters.ts";

export const READY_MADE = [...SHEETS_BY_ID.values()];

/** The character that the book lends to a reader who has none. */
export const SAMPLE = READY_MADE[0] as Sheet;
