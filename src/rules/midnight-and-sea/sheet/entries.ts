import { isWhole } from "../../dice.ts";
import { refuseUnless, type Log, type Rule } from "../../move.ts";
import { nDice } from "../../words.ts";
import type { Switches } from "../switches.ts";
import { SETTINGS, SIDES, type Side } from "../tables.ts";
import { isNamed, liveSlots, nameKey, type Entry, type List, type Sheet } from "./sheet.ts";

export function requireOpenSlot(list: List, slot: number, rule: Rule): void {
  refuseUnless(list.slots[slot] === null, "That needs an open line on the list.", rule);
}

export const burnedNameReason = (name: string): string =>
  `“${name}” has burned, and can never be written again.`;

function requireNewName(sheet: Sheet, name: string): void {
  refuseUnless(nameKey(name), "Write the entry first.", "burning#buying");
  for (const side of SIDES) {
    refuseUnless(!sheet[side].burned.some(isNamed(name)), burnedNameReason(name), "burning#buying");
    refuseUnless(
      !sheet[side].slots.some(isNamed(name)),
      `“${name}” is already on the sheet.`,
      "burning#slots",
    );
  }
}

export function spend(sheet: Sheet, side: Side, dice: number, rule: Rule): void {
  const { pool } = sheet[side];
  refuseUnless(
    isWhole(dice, 0, pool),
    `${sheet.name}'s ${SETTINGS[side].label} pool holds ${nDice(pool)}.`,
    rule,
  );
  sheet[side].pool -= dice;
}

export interface NewEntry {
  side: Side;
  slot: number;
  name: string;
  dice: number;
}

/** An entry is paid for by its own list's pool. Only the related entry after a burn may use either. */
const poolsAllowed = (side: Side, related: boolean): readonly Side[] => (related ? SIDES : [side]);

/** The pools that are allowed to pay for a new entry on this side, and hold a die to pay with. */
export const payingPools = (sheet: Sheet, side: Side, related: boolean): Side[] =>
  poolsAllowed(side, related).filter((pool) => sheet[pool].pool > 0);

export function writeEntry(
  sheet: Sheet,
  { side, slot, name, dice }: NewEntry,
  { pool, related }: { pool: Side; related: boolean },
  log: Log,
): void {
  refuseUnless(
    poolsAllowed(side, related).includes(pool),
    "The other pool can pay only for one related entry, right after a burn.",
    "burning#related-entry",
  );
  requireOpenSlot(sheet[side], slot, "burning#slots");
  refuseUnless(dice > 0, "An entry needs at least one die.", "burning#buying");
  spend(sheet, pool, dice, "burning#buying");
  requireNewName(sheet, name);
  sheet[side].slots[slot] = { name: name.trim(), dice };
  log.note(
    `${sheet.name} has a new ${SETTINGS[side].entry}, “${name.trim()}”, with ${nDice(dice)} from the ${SETTINGS[pool].label} pool.`,
  );
}

/** Takes a die off an entry, erasing it at 0. Returns a clause for the log. */
export function lower(list: List, slot: number, rule: Rule): string {
  const entry = list.slots[slot];
  refuseUnless(entry, "Pick a live entry to pay from.", rule);
  if (!--entry.dice) list.slots[slot] = null;
  return `“${entry.name}” ${entry.dice ? `drops to ${nDice(entry.dice)}` : "loses its last die and is erased"}`;
}

/** Checks an entry off. It stays on record, and its slot is open again. */
export function burn(list: List, slot: number, entry: Entry): void {
  list.burned.push({ ...entry, slot });
  list.slots[slot] = null;
  list.seenBurn = true;
}

/** Brings a burned entry back into an open slot at one die less, and returns it. */
export function unburn(list: List, burned: number, slot: number): Entry {
  const entry = list.burned[burned];
  refuseUnless(
    entry && entry.dice > 1,
    "Only a burned entry worth 2 or more can come back.",
    "resolving#reward",
  );
  requireOpenSlot(list, slot, "resolving#reward");
  list.burned.splice(burned, 1);
  return (list.slots[slot] = { name: entry.name, dice: entry.dice - 1 });
}

export const isSpent = (list: List): boolean => !liveSlots(list).length && !list.pool;

export function isOut(sheet: Sheet, switches: Pick<Switches, "outNeedsBoth">): boolean {
  const spent = SIDES.map((side) => sheet[side]).filter(isSpent);
  return (
    spent.length === SIDES.length || (!switches.outNeedsBoth && spent.some((list) => list.seenBurn))
  );
}

/** The burned entries that could come back: worth 2 or more, with a slot open on their list. */
export const unburnable = (sheet: Sheet): { side: Side; burned: number }[] =>
  SIDES.flatMap((side) =>
    sheet[side].burned.flatMap(({ dice }, burned) =>
      dice > 1 && sheet[side].slots.includes(null) ? [{ side, burned }] : [],
    ),
  );
