import { isWhole } from "../../dice.ts";
import { applyToCopy, dispatch, refuseUnless, type Handlers, type Played } from "../../move.ts";
import { MOST_DICE } from "../../parse-dice.ts";
import { capitalize, nDice } from "../../words.ts";
import { sideOfItem } from "../lists.ts";
import { otherSide, SETTINGS, type Side } from "../tables.ts";
import {
  burn,
  lower,
  payingPools,
  requireOpenSlot,
  spend,
  unburn,
  writeEntry,
  type NewEntry,
} from "./entries.ts";
import { lineSpot, openSlots, poolSpot, type Entry, type Sheet } from "./sheet.ts";
import { withWrittenRecorded } from "./written.ts";

/** One player's sheet at a paper table, where the players track turns and roll dice themselves. */
export interface Marked {
  sheet: Sheet;
  circled: string[];
  /** Right after a burn: the side that may take one related entry. */
  relatedSide?: Side;
}

export type ItemKind = "assets" | "liabilities";

interface SlotAddress {
  side: Side;
  slot: number;
}

/** A change that play makes to a sheet. */
export type Mark =
  | ({ type: "burn" } & SlotAddress)
  | ({ type: "unburn"; burned: number } & SlotAddress)
  | ({ type: "write"; pool: Side } & NewEntry)
  | ({ type: "raise" } & SlotAddress)
  | ({ type: "lower" } & SlotAddress)
  | { type: "convert"; from: number; to: number }
  | { type: "earn"; side: Side }
  | { type: "spend"; side: Side }
  | { type: "gain"; kind: ItemKind; item: string; value: number }
  | { type: "lose"; kind: ItemKind; at: number }
  | { type: "circle"; item: string };

/** Where dice come from and go to when they are not on the sheet. */
const TABLE_SPOT = "sheet-table";

const ITEM_NOUNS = { assets: "an Asset", liabilities: "a Liability" };

function liveEntry(sheet: Sheet, { side, slot }: SlotAddress): Entry {
  const entry = sheet[side].slots[slot];
  refuseUnless(entry, "That line has no live entry.", "burning#slots");
  return entry;
}

const MARKS: Handlers<Marked, Mark> = {
  burn({ sheet }, address, log) {
    const entry = liveEntry(sheet, address);
    burn(sheet[address.side], address.slot, entry);
    log.note(`“${entry.name}” burns.`);
  },

  unburn({ sheet }, { side, slot, burned }, log) {
    const entry = unburn(sheet[side], burned, slot);
    log.note(`“${entry.name}” is unburned, with ${nDice(entry.dice)}.`);
  },

  write({ sheet, relatedSide }, move, log) {
    writeEntry(sheet, move, { pool: move.pool, related: move.side === relatedSide }, log);
  },

  raise({ sheet }, { side, slot }, log) {
    const entry = liveEntry(sheet, { side, slot });
    spend(sheet, side, 1, "burning#buying");
    log.note(`“${entry.name}” grows to ${nDice(++entry.dice)}.`);
    log.show({ type: "dice", from: poolSpot(side), to: lineSpot(side, slot), count: 1 });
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
    log.note(`${item} is ${ITEM_NOUNS[kind]} worth ${value}.`);
  },

  lose({ sheet }, { kind, at }, log) {
    const held = sheet[kind][at];
    refuseUnless(held, "That is not on the sheet.", "assets#items");
    sheet[kind].splice(at, 1);
    log.note(`${held.item} is no longer ${ITEM_NOUNS[kind]}.`);
  },

  circle(marked, { item }) {
    refuseUnless(sideOfItem(item), "That is on neither setting's lists.", "situations#lists");
    const others = marked.circled.filter((other) => other !== item);
    marked.circled = marked.circled.includes(item) ? others : [...others, item];
  },
};

/** Bonus dice and lost Assets belong to the roll that burned, and circling is not a move in play. */
const KEEPS_RELATED_OFFER: Mark["type"][] = ["earn", "lose", "circle"];

export const mark = (marked: Marked, move: Mark): Played<Marked> =>
  applyToCopy(marked, (next, log) => {
    dispatch(MARKS, next, move, log);
    next.sheet = withWrittenRecorded(marked.sheet, next.sheet);
    if (move.type === "burn") next.relatedSide = otherSide(move.side);
    else if (!KEEPS_RELATED_OFFER.includes(move.type)) delete next.relatedSide;
  });

export const poolsForEntry = ({ sheet, relatedSide }: Marked, side: Side): Side[] =>
  payingPools(sheet, side, side === relatedSide);

/** The Action slots that an entry on this side could be converted into. */
export const conversionSlots = (sheet: Sheet, side: Side): number[] =>
  side === "midnight" ? openSlots(sheet.sea) : [];
