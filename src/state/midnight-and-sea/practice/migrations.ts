import * as v from "valibot";
import { hasEntry } from "#rules/midnight-and-sea/sheet/readiness.ts";
import { hasMarks, recoverLists } from "#rules/midnight-and-sea/sheet/written.ts";
import { sheetShape } from "../character/sheet-shape.ts";

const version1 = v.looseObject({
  table: v.looseObject({ sheet: sheetShape, worn: v.nullable(sheetShape) }),
});

/**
 * Version 1 marked practice rolls on a copy, `worn`. That copy replaces its original: the reader's
 * sheet, or the borrowed one if the reader had no entry.
 */
export function mergeWornCopy(older: unknown): unknown {
  const practice = v.parse(version1, older);
  const { worn, ...table } = practice.table;
  if (!worn) return { ...practice, table };
  const marked = hasEntry(table.sheet)
    ? { sheet: { ...worn, name: table.sheet.name, written: recoverLists(worn, table.sheet) } }
    : { partner: worn };
  return { ...practice, table: { ...table, ...marked } };
}

const version2 = v.looseObject({ table: v.looseObject({ sheet: sheetShape }) });

/** Version 2 stored only the marked sheet, so what was written is recovered from its burns. */
export function recordWrittenLists(older: unknown): unknown {
  const practice = v.parse(version2, older);
  const { sheet } = practice.table;
  if (sheet.written || !hasMarks(sheet)) return practice;
  const recorded = { ...sheet, written: recoverLists(sheet) };
  return { ...practice, table: { ...practice.table, sheet: recorded } };
}
