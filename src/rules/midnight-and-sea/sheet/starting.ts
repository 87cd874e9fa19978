import { copy } from "../../move.ts";
import { SIDES, STARTING_DICE, type Side } from "../tables.ts";
import { missingFrom } from "./readiness.ts";
import { committed, type Sheet } from "./sheet.ts";
import { asWritten } from "./written.ts";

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

/** A sheet's live entries alone, as `newGame` seats them. `mended` restores the others too. */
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

/** The character as it was written, with every mark of play removed and its starting pools. */
export const mended = (played: Sheet, twelveInAll: boolean): Sheet =>
  withPools(asWritten(played), twelveInAll);

/** The same sheet under another reading of the starting dice. Dice won or spent in play still count. */
export function underReading(built: Sheet, twelveInAll: boolean): Sheet {
  const [from, to] = [mended(built, !twelveInAll), mended(built, twelveInAll)];
  const sheet = copy(built);
  for (const side of SIDES)
    sheet[side].pool = Math.max(0, sheet[side].pool + to[side].pool - from[side].pool);
  return sheet;
}

/** What a written character lacks, where the table is not known. Empty if either reading allows it. */
export function missingUnderEitherReading(sheet: Sheet): string[] {
  const missing = (twelveInAll: boolean) => missingFrom(mended(sheet, twelveInAll), twelveInAll);
  return missing(true).length ? missing(false) : [];
}
