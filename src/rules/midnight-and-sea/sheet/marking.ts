import { isWhole } from "../../dice.ts";
import { applyToCopy, dispatch, refuseUnless, type Handlers, type Played } from "../../move.ts";
import { MOST_DICE } from "../../parse-dice.ts";
import { capitalize, nDice } from "../../words.ts";
import { sideOfItem } from "../lists.ts";
import { SETTINGS, type Side } from "../tables.ts";
import {
  burn,
  lower,
  requireOpenSlot,
  spend,
  unburn,
  writeEntry,
  type NewEntry,
} from "./entries.ts";
import { lineSpot, poolSpot, type Entry, type Sheet } from "./sheet.ts";

/** One player's sheet at a paper table, where the players keep the turn and the dice themselves. */
export interface Marked {
  sheet: Sheet;
  circled: string[];
}

export type ItemKind = "assets" | "liabilities";

interface OnLine {
  side: Side;
  slot: number;
}

/** What a pencil can do to a sheet in play. */
export type Mark =
  | ({ type: "burn" } & OnLine)
  | ({ type: "unburn"; burned: number } & OnLine)
  | ({ type: "write"; pool: Side } & NewEntry)
  | ({ type: "raise"; pool: Side } & OnLine)
  | ({ type: "lower" } & OnLine)
  | { type: "convert"; from: number; to: number }
  | { type: "earn"; side: Side }
  | { type: "spend"; side: Side }
  | { type: "gain"; kind: ItemKind; item: string; value: number }
  | { type: "lose"; kind: ItemKind; at: number }
  | { type: "circle"; item: string };

/** Where dice come from and go to when they are not on the sheet. */
const TABLE_SPOT = "sheet-table";

const A_TOKEN = { assets: "an Asset", liabilities: "a Liability" };

function liveEntry(sheet: Sheet, { side, slot }: OnLine): Entry {
  const entry = sheet[side].slots[slot];
  refuseUnless(entry, "That line has no live entry.", "burning#slots");
  return entry;
}

const MARKS: Handlers<Marked, Mark> = {
  burn({ sheet }, line, log) {
    const entry = liveEntry(sheet, line);
    burn(sheet[line.side], line.slot, entry);
    log.note(`“${entry.name}” burns.`);
  },

  unburn({ sheet }, { side, slot, burned }, log) {
    const entry = unburn(sheet[side], burned, slot);
    log.note(`“${entry.name}” is unburned, with ${nDice(entry.dice)}.`);
  },

  write: ({ sheet }, move, log) => writeEntry(sheet, move, move.pool, log),

  raise({ sheet }, { pool, ...line }, log) {
    const entry = liveEntry(sheet, line);
    spend(sheet, pool, 1, "burning#buying");
    log.note(`“${entry.name}” grows to ${nDice(++entry.dice)}.`);
    log.show({ type: "dice", from: poolSpot(pool), to: lineSpot(line.side, line.slot), count: 1 });
  },

  lower({ sheet }, { side, slot }, log) {
    log.note(`${capitalize(lower(sheet[side], slot, "crossing#by-choice"))}.`);
    log.show({ type: "dice", from: lineSpot(side, slot), to: TABLE_SPOT, count: 1 });
  },

  convert({ sheet }, { from, to }, log) {
    const entry = liveEntry(sheet, { side: "midnight", slot: from });
    requireOpenSlot(sheet.sea, to, "resolving#price-of-a-retry");
    sheet.sea.slots[to] = entry;
    sheet.midnight.slots[from] = null;
    log.note(`“${entry.name}” is now an Action.`);
  },

  earn({ sheet }, { side }, log) {
    log.note(`The ${SETTINGS[side].label} pool holds ${nDice(++sheet[side].pool)}.`);
    log.show({ type: "dice", from: TABLE_SPOT, to: poolSpot(side), count: 1 });
  },

  spend({ sheet }, { side }, log) {
    spend(sheet, side, 1, "burning#buying");
    log.note(`The ${SETTINGS[side].label} pool holds ${nDice(sheet[side].pool)}.`);
    log.show({ type: "dice", from: poolSpot(side), to: TABLE_SPOT, count: 1 });
  },

  gain({ sheet }, { kind, item, value }, log) {
    refuseUnless(sideOfItem(item), "Pick an item from either setting's lists.", "assets#items");
    refuseUnless(
      isWhole(value, 1, MOST_DICE),
      `An item is worth 1 to ${MOST_DICE} dice.`,
      "assets#items",
    );
    sheet[kind].push({ item, value });
    log.note(`${item} is ${A_TOKEN[kind]} worth ${value}.`);
  },

  lose({ sheet }, { kind, at }, log) {
    const token = sheet[kind][at];
    refuseUnless(token, "That is not on the sheet.", "assets#items");
    sheet[kind].splice(at, 1);
    log.note(`${token.item} is no longer ${A_TOKEN[kind]}.`);
  },

  circle(marked, { item }) {
    refuseUnless(sideOfItem(item), "That is on neither setting's lists.", "situations#lists");
    const others = marked.circled.filter((other) => other !== item);
    marked.circled = marked.circled.includes(item) ? others : [...others, item];
  },
};

export const mark = (marked: Marked, move: Mark): Played<Marked> =>
  applyToCopy(marked, (next, log) => dispatch(MARKS, next, move, log));
