import { isWhole, sum } from "../dice.ts";
import { copy, must, type Handlers } from "../move.ts";
import { nDice } from "../words.ts";
import { committed, nameKey, type Sheet } from "./sheet.ts";
import { LEAST_COMMITTED, otherSide, SETTINGS, SIDES, STARTING_DICE, type Side } from "./tables.ts";

/** Changes to a sheet before play begins. */
export type BuildMove =
  { type: "commit"; side: Side; slot: number; dice: 1 | -1 } | { type: "shift-pool"; to: Side };

export interface Building {
  sheet: Sheet;
  twelveInAll: boolean;
}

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

export const BUILD_MOVES: Handlers<Building, BuildMove> = {
  commit({ sheet, twelveInAll }, { side, slot, dice }) {
    const list = sheet[side];
    const entry = list.slots[slot] ?? { name: "", dice: 0 };
    const payer = twelveInAll && dice > 0 && !list.pool ? sheet[otherSide(side)] : list;
    must(
      payer.pool >= dice,
      "The pool is empty. Take a die off another line first.",
      "setup#starting-dice",
    );
    must(entry.dice + dice >= 0, "This line has no die to take back.", "setup#starting-dice");
    entry.dice += dice;
    payer.pool -= dice;
    list.slots[slot] = entry.dice || entry.name ? entry : null;
    Object.assign(sheet, withPools(sheet, twelveInAll));
  },

  "shift-pool"({ sheet, twelveInAll }, { to }) {
    must(twelveInAll, "Each list keeps its own starting dice.", "setup#starting-dice");
    must(sheet[otherSide(to)].pool, "The other pool is empty.", "setup#starting-dice");
    sheet[otherSide(to)].pool--;
    sheet[to].pool++;
  },
};

/** What still keeps a sheet from the table, as things to do. Empty when it is ready. */
export function missingFrom(sheet: Sheet, twelveInAll: boolean): string[] {
  const missing: string[] = [];
  const names = new Set<string>();
  if (!sheet.name.trim()) missing.push("Name the character.");
  for (const side of SIDES) {
    const { identity, choices } = SETTINGS[side];
    for (const key of ["who", "seeks", "shuns"] as const)
      if (!sheet[side][key].trim()) missing.push(`Fill in “${identity[key]}”.`);
    sheet[side].slots.forEach((entry, slot) => {
      if (!entry) return;
      const key = nameKey(entry.name);
      if (!key) missing.push(`Write a line for “${choices[slot]}”, or take its dice back.`);
      else if (!isWhole(entry.dice, 1)) missing.push(`Give “${entry.name}” at least one die.`);
      else if (names.has(key)) missing.push(`“${entry.name}” is written twice. Change one.`);
      names.add(key);
    });
  }
  for (const sides of twelveInAll ? [SIDES] : SIDES.map((side) => [side])) {
    const dice = sum(sides.map((side) => committed(sheet[side])));
    const lists = sides.map((side) => SETTINGS[side].list).join(" and ");
    if (dice < LEAST_COMMITTED)
      missing.push(`Commit ${nDice(LEAST_COMMITTED - dice)} more to ${lists}.`);
    if (dice > STARTING_DICE)
      missing.push(
        `Take ${nDice(dice - STARTING_DICE)} off ${lists}: the limit is ${STARTING_DICE}.`,
      );
  }
  return missing;
}
