// These suggestions are ours. The original game has none.
import type { Suggestions } from "#content-types.ts";
import type { Side } from "#rules/midnight-and-sea/tables.ts";
import { midnight } from "./midnight.ts";
import { sea } from "./sea.ts";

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
