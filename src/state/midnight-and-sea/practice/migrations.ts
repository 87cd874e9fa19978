import * as v from "valibot";
import { hasEntry } from "#rules/midnight-and-sea/sheet/readiness.ts";
import { sheetShape } from "../character/sheet-shape.ts";

const version1 = v.looseObject({
  table: v.looseObject({ sheet: sheetShape, worn: v.nullable(sheetShape) }),
});

/**
 * Version 1 marked practice rolls on a copy, `worn`. It holds every entry of its original, live or
 * burned, so it takes that sheet's place: the reader's, or the borrowed one if they had no entry.
 */
export function oneSheet(older: unknown): unknown {
  const practice = v.parse(version1, older);
  const { worn, ...table } = practice.table;
  if (!worn) return { ...practice, table };
  const marked = hasEntry(table.sheet)
    ? { sheet: { ...worn, name: table.sheet.name } }
    : { partner: worn };
  return { ...practice, table: { ...table, ...marked } };
}
