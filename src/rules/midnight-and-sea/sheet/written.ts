// A character is what its player wrote. Burns, conversions, bought entries, won dice, Assets and
// Liabilities are marks on top of that, and removing them gives the character back unchanged.
import { copy, type Refusal } from "../../move.ts";
import { IDENTITY, SIDES, STARTING_DICE, type Side } from "../tables.ts";
import { burnedNameReason } from "./entries.ts";
import {
  blankSheet,
  committed,
  isNamed,
  nameKey,
  openSlots,
  type Entry,
  type List,
  type Sheet,
  type WrittenLists,
} from "./sheet.ts";

const isEqual = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const listsOf = ({ midnight, sea }: Sheet): WrittenLists =>
  copy({
    midnight: { slots: midnight.slots, pool: midnight.pool },
    sea: { slots: sea.slots, pool: sea.pool },
  });

const hasLiveEntry = (sheet: Sheet, name: string): boolean =>
  SIDES.some((side) => sheet[side].slots.some(isNamed(name)));

export const hasBurnedEntry = (sheet: Sheet, name: string): boolean =>
  SIDES.some((side) => sheet[side].burned.some(isNamed(name)));

const isRepeated = (sheet: Sheet, name: string): boolean =>
  SIDES.flatMap((side) => sheet[side].slots).filter(isNamed(name)).length > 1;

function putInOpenSlot(list: List, entry: Entry): void {
  const [slot] = openSlots(list);
  if (slot !== undefined) list.slots[slot] = entry;
}

/** Takes dice off a list's largest entries until it is within the starting dice. */
function trimToStartingDice(list: List): void {
  const entries = list.slots.filter((entry) => entry !== null);
  while (committed(list) > STARTING_DICE)
    entries.reduce((largest, entry) => (entry.dice > largest.dice ? entry : largest)).dice--;
}

/**
 * Works out the written lists of a sheet that was played with no `written` record, as a game's
 * sheet is. Each slot takes the earliest entry that it held. A later entry of the same slot moves
 * to an open slot, with one die. Any entries of `known` come first.
 */
export function recoverLists(played: Sheet, known: Sheet = blankSheet()): WrittenLists {
  const recovered = copy(known);
  for (const side of SIDES) {
    const list = recovered[side];
    const live = played[side].slots.flatMap((entry, slot) => (entry ? [{ ...entry, slot }] : []));
    const displaced: string[] = [];
    for (const { name, dice, slot } of [...played[side].burned, ...live]) {
      if (hasLiveEntry(known, name)) continue;
      if (list.slots[slot]) displaced.push(name);
      else list.slots[slot] = { name, dice };
    }
    for (const name of displaced)
      if (nameKey(name) && !hasLiveEntry(recovered, name)) putInOpenSlot(list, { name, dice: 1 });
    trimToStartingDice(list);
    const unchanged = isEqual(list.slots, played[side].slots);
    list.pool = unchanged ? played[side].pool : STARTING_DICE - committed(list);
  }
  return listsOf(recovered);
}

const writtenLists = (sheet: Sheet): WrittenLists => copy(sheet.written ?? recoverLists(sheet));

/** The character with no marks. `mended` also fits its pools to a reading of the starting dice. */
export function asWritten(sheet: Sheet): Sheet {
  const lists = writtenLists(sheet);
  const list = (side: Side) => ({ ...sheet[side], ...lists[side], burned: [], seenBurn: false });
  return {
    name: sheet.name,
    midnight: list("midnight"),
    sea: list("sea"),
    assets: [],
    liabilities: [],
  };
}

/** Whether two sheets show the same words, dice and marks. */
export const isSameSheet = (a: Sheet, b: Sheet): boolean =>
  isEqual({ ...a, written: undefined }, { ...b, written: undefined });

export const hasMarks = (sheet: Sheet): boolean => !isSameSheet(sheet, asWritten(sheet));

/** The sheet after a move, with the record of what was written on it before. */
export const withWrittenRecorded = (before: Sheet, after: Sheet): Sheet =>
  isSameSheet(before, after) ? before : { ...after, written: writtenLists(before) };

function removeEntry(sheet: Sheet, name: string): void {
  for (const list of SIDES.map((side) => sheet[side])) {
    list.slots = list.slots.map((entry) => (isNamed(name)(entry) ? null : entry));
    list.burned = list.burned.filter((entry) => !isNamed(name)(entry));
  }
}

/**
 * Carries a sheet's marks over an edit of its character, from `before` to `edited`. An edited entry
 * loses its own marks: if it had burned or been converted, it is live in its own slot again.
 */
export function withEdit(marked: Sheet, before: Sheet, edited: Sheet): Sheet {
  if (isSameSheet(marked, before)) return edited;
  const sheet = { ...copy(marked), name: edited.name, written: listsOf(edited) };
  for (const side of SIDES) {
    const list = sheet[side];
    for (const key of IDENTITY) list[key] = edited[side][key];
    list.pool = Math.max(0, list.pool + edited[side].pool - before[side].pool);
    edited[side].slots.forEach((entry, slot) => {
      const old = before[side].slots[slot];
      if (isEqual(old, entry)) return;
      // While a name is being typed, it can match another entry for a moment.
      if (old && isNamed(old.name)(list.slots[slot] ?? null)) list.slots[slot] = null;
      else if (old && !isRepeated(before, old.name)) removeEntry(sheet, old.name);
      if (!entry || hasBurnedEntry(sheet, entry.name)) return;
      const boughtInPlay = list.slots[slot];
      list.slots[slot] = { ...entry };
      if (boughtInPlay) putInOpenSlot(list, boughtInPlay);
    });
  }
  return sheet;
}

/** Refuses a second entry in `character` with the name of one that has burned on `marked`. */
export function burnedNameRefusal(character: Sheet, marked: Sheet, name: string): Refusal | null {
  if (!isRepeated(character, name) || !hasBurnedEntry(marked, name)) return null;
  return { ok: false, reason: burnedNameReason(name), rule: "burning#buying" };
}

/** Whether two sheets are versions of one character: the same name, and mostly the same words. */
export function isSameCharacter(a: Sheet, b: Sheet): boolean {
  const textsOf = (sheet: Sheet) =>
    SIDES.map((side) => asWritten(sheet)[side])
      .flatMap((list) => [
        ...IDENTITY.map((key) => list[key]),
        ...list.slots.map((entry) => entry?.name ?? ""),
      ])
      .map(nameKey)
      .filter(Boolean);
  const [first, second] = [textsOf(a), textsOf(b)];
  const shared = first.filter((text) => second.includes(text)).length;
  return nameKey(a.name) === nameKey(b.name) && 2 * shared >= Math.min(first.length, second.length);
}
