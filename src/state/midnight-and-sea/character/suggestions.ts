import { NAMES, SUGGESTIONS } from "#content/midnight-and-sea/suggestions/index.ts";
import { nameKey, type Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { SIDES } from "#rules/midnight-and-sea/tables.ts";
import type { SheetField } from "./text-fields.ts";

/** Whether a line names a list item, in the singular or the plural, with or without its "The". */
function names(line: string, item: string): boolean {
  const words = (text: string) => ` ${text.toLowerCase().replace(/[^a-z]+/g, " ")} `;
  const wanted = words(item.replace(/^The /, "")).trimEnd();
  return words(line).includes(`${wanted} `) || words(line).includes(`${wanted}s `);
}

function listFor(blank: SheetField): readonly string[] {
  if (blank.part === "name") return NAMES;
  const side = SUGGESTIONS[blank.side];
  return blank.part === "entry" ? (side.entries[blank.slot] ?? []) : side[blank.part];
}

/** Ours for one blank, less any that names a struck item or has already burned on this sheet. */
export function suggestionsFor(
  blank: SheetField,
  sheet: Sheet,
  struck: readonly string[],
): string[] {
  const burned = SIDES.flatMap((side) => sheet[side].burned.map(({ name }) => nameKey(name)));
  return listFor(blank).filter(
    (line) => !burned.includes(nameKey(line)) && !struck.some((item) => names(line, item)),
  );
}
