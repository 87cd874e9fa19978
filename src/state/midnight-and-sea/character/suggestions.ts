import { NAMES, SUGGESTIONS, type Suggestion } from "#data/midnight-and-sea/suggestions.data.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { hasBurnedEntry } from "#rules/midnight-and-sea/sheet/written.ts";
import type { SheetField } from "./text-fields.ts";

function listFor(field: SheetField): readonly Suggestion[] {
  if (field.part === "name") return NAMES;
  const side = SUGGESTIONS[field.side];
  return field.part === "entry" ? (side.entries[field.slot] ?? []) : side[field.part];
}

/** The suggestions for one field, without any that mention a struck item or have burned. */
export const suggestionsFor = (
  field: SheetField,
  sheet: Sheet,
  struck: readonly string[],
): string[] =>
  listFor(field)
    .map((one) => (typeof one === "string" ? { text: one, mentions: [] } : one))
    .filter(({ mentions }) => !mentions.some((item) => struck.includes(item)))
    .map(({ text }) => text)
    .filter((text) => !hasBurnedEntry(sheet, text));
