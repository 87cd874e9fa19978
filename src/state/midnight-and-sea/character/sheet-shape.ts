import * as v from "valibot";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { USUAL_SWITCHES } from "#rules/midnight-and-sea/switches.ts";
import { flag, keyedLike, listOf, text, whole } from "#saves/format/shapes.ts";

const entry = { name: text, dice: whole() };
const heldItems = v.array(v.object({ item: text, value: whole(), brought: v.optional(flag) }));
const slots = listOf(6, v.nullable(v.object(entry)));
const writtenList = v.object({ slots, pool: whole() });
const list = v.object({
  who: text,
  seeks: text,
  shuns: text,
  slots,
  burned: v.array(v.object({ ...entry, slot: whole(0, 5) })),
  seenBurn: flag,
  pool: whole(),
});

export const sheetShape: v.GenericSchema<Sheet> = v.object({
  name: text,
  midnight: list,
  sea: list,
  assets: heldItems,
  liabilities: heldItems,
  written: v.optional(v.object({ midnight: writtenList, sea: writtenList })),
});

export const switchesShape = keyedLike(USUAL_SWITCHES, flag);
