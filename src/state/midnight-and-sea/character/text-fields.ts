import { build, type Building } from "#rules/midnight-and-sea/sheet/building.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { IDENTITY, SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";

/** A place on the sheet where words are written. */
export type SheetField =
  | { part: "name" }
  | { part: (typeof IDENTITY)[number]; side: Side }
  | { part: "entry"; side: Side; slot: number };

export const identityFields = (side: Side): SheetField[] =>
  IDENTITY.map((part) => ({ part, side }));

export const entryFields = (side: Side): SheetField[] =>
  SETTINGS[side].choices.map((_, slot) => ({ part: "entry", side, slot }));

export function fieldText(sheet: Sheet, field: SheetField): string {
  if (field.part === "name") return sheet.name;
  const list = sheet[field.side];
  return field.part === "entry" ? (list.slots[field.slot]?.name ?? "") : list[field.part];
}

export function withFieldText(building: Building, field: SheetField, words: string): Sheet {
  const { sheet } = building;
  if (field.part === "name") return { ...sheet, name: words };
  const { side } = field;
  if (field.part !== "entry") return { ...sheet, [side]: { ...sheet[side], [field.part]: words } };
  const played = build(building, { type: "write", side, slot: field.slot, name: words });
  return played.ok ? played.game.sheet : sheet;
}
