import { copy } from "../../move.ts";
import { SIDES, STARTING_DICE, type Side } from "../tables.ts";
import { committed, type Sheet } from "./sheet.ts";

/** Refills the pools with whatever the entries leave of the starting dice. */
export function withPools(built: Sheet, twelveInAll: boolean): Sheet {
  const sheet = copy(built);
  if (twelveInAll) {
    const left = Math.max(0, STARTING_DICE - committed(sheet.midnight) - committed(sheet.sea));
    if (sheet.midnight.pool + sheet.sea.pool !== left) {
      sheet.sea.pool = Math.floor(left / 2);
      sheet.midnight.pool = left - sheet.sea.pool;
    }
  } else {
    for (const side of SIDES)
      sheet[side].pool = Math.max(0, STARTING_DICE - committed(sheet[side]));
  }
  return sheet;
}

/** A character as it begins a new game: without the burns, Assets and Liabilities of an old one. */
export function asStarting(played: Sheet): Sheet {
  const fresh = (side: Side) => ({ ...played[side], burned: [], seenBurn: false });
  return {
    name: played.name,
    midnight: fresh("midnight"),
    sea: fresh("sea"),
    assets: [],
    liabilities: [],
  };
}

/** A played sheet made whole again: each open line takes back the last entry that burned on it. */
export function mended(played: Sheet, twelveInAll: boolean): Sheet {
  const sheet = copy(played);
  for (const side of SIDES)
    for (const { slot, name, dice } of sheet[side].burned.reverse())
      sheet[side].slots[slot] ??= { name, dice };
  return withPools(asStarting(sheet), twelveInAll);
}

/** The same sheet under another reading of the starting dice. Dice won or spent stay so. */
export function underReading(built: Sheet, twelveInAll: boolean): Sheet {
  const [from, to] = [mended(built, !twelveInAll), mended(built, twelveInAll)];
  const sheet = copy(built);
  for (const side of SIDES)
    sheet[side].pool = Math.max(0, sheet[side].pool + to[side].pool - from[side].pool);
  return sheet;
}
