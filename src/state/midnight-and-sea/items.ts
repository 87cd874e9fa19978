import { KINDS, LISTS, type ListName } from "#rules/midnight-and-sea/lists.ts";
import type { Side } from "#rules/midnight-and-sea/tables.ts";
import { drawFrom } from "../random.ts";

/** One of a setting's lists, less what the table has struck. */
export const unstruck = (side: Side, kind: ListName, struck: readonly string[] = []): string[] =>
  LISTS[side][kind].filter((item) => !struck.includes(item));

/** One item from each of a setting's lists that has any left. */
export const drawItems = (side: Side, struck: readonly string[] = []): string[] =>
  KINDS.map((kind) => unstruck(side, kind, struck))
    .filter((items) => items.length)
    .map(drawFrom);
