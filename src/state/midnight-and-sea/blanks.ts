import { build, type Building } from "../../rules/midnight-and-sea/building.ts";
import type { Sheet } from "../../rules/midnight-and-sea/sheet.ts";
import { IDENTITY, SETTINGS, type Side } from "../../rules/midnight-and-sea/tables.ts";

/** A place on the sheet where words are written. */
export type Blank =
  | { part: "name" }
  | { part: (typeof IDENTITY)[number]; side: Side }
  | { part: "entry"; side: Side; slot: number };

export const identityBlanks = (side: Side): Blank[] => IDENTITY.map((part) => ({ part, side }));

export const entryBlanks = (side: Side): Blank[] =>
  SETTINGS[side].choices.map((_, slot) => ({ part: "entry", side, slot }));

export function wordsIn(sheet: Sheet, blank: Blank): string {
  if (blank.part === "name") return sheet.name;
  const list = sheet[blank.side];
  return blank.part === "entry" ? (list.slots[blank.slot]?.name ?? "") : list[blank.part];
}

export function withWords(building: Building, blank: Blank, words: string): Sheet {
  const { sheet } = building;
  if (blank.part === "name") return { ...sheet, name: words };
  const { side } = blank;
  if (blank.part !== "entry") return { ...sheet, [side]: { ...sheet[side], [blank.part]: words } };
  const played = build(building, { type: "write", side, slot: blank.slot, name: words });
  return played.ok ? played.game.sheet : sheet;
}
