import type { GameId } from "../games.ts";
import { FACTS as midnightAndSea } from "./midnight-and-sea/facts.ts";
import { FACTS as sixHours } from "./six-hours/facts.ts";

const FACTS: Record<GameId, Record<string, unknown>> = {
  "six-hours": sixHours,
  "midnight-and-sea": midnightAndSea,
};

/** The numbers and lists that a book may name in braces, as in `{HOURS}`. A book with no rules module has none. */
export const factsOf = (book: string): Record<string, unknown> => FACTS[book as GameId] ?? {};
