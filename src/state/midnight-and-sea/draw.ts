import { KINDS, LISTS } from "../../rules/midnight-and-sea/lists.ts";
import type { Side } from "../../rules/midnight-and-sea/tables.ts";
import { drawFrom } from "../random.ts";

/** One item from each of a setting's three lists. */
export const drawItems = (side: Side): string[] => KINDS.map((kind) => drawFrom(LISTS[side][kind]));
