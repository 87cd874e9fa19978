// Ours, not the game's: its author leaves every line of the sheet to the players.
import type { D6List } from "../../../src/rules/dice.ts";
import type { Side } from "../../../src/rules/midnight-and-sea/tables.ts";
import { midnight } from "./midnight.ts";
import { sea } from "./sea.ts";

/** What one side of a sheet could say. A line that names a struck list item is never offered. */
export interface Suggestions {
  who: string[];
  seeks: string[];
  shuns: string[];
  /** One list for each choice, in the sheet's order. */
  entries: D6List<string[]>;
}

export const SUGGESTIONS: Record<Side, Suggestions> = { midnight, sea };

export const NAMES = [
  "Sable",
  "Ondine",
  "Cinder",
  "Tamsin",
  "Halloran",
  "Nix",
  "Ilse",
  "Moth",
  "Caspian",
  "Yarrow",
  "Zuleika",
  "Pike",
  "Noor",
  "Tallow",
  "Ansa",
  "Bellamy",
  "Kestrel",
  "Imre",
  "Solveig",
  "Quill",
  "Ebb",
  "Lazlo",
  "Mireille",
  "Tinsel",
];
