import { isWhole, sum } from "../dice.ts";
import { attempt, copy, handle, must, type Handlers, type Played } from "../move.ts";
import { nDice } from "../words.ts";
import { committed, nameKey, type Entry, type Sheet } from "./sheet.ts";
import { LEAST_COMMITTED, otherSide, SETTINGS, SIDES, STARTING_DICE, type Side } from "./tables.ts";

/** Changes to a sheet before play begins. */
export type BuildMove =
  | { type: "write"; side: Side; slot: number; name: string }
  | { type: "erase"; side: Side; slot: number }
  | { type: "commit"; side: Side; slot: number; dice: 1 | -1 }
  | { type: "shift-pool"; to: Side };

/** The spots between which a lone sheet's dice move. */
export const poolSpot = (side: Side): string => `sheet-pool:${side}`;
export const lineSpot = (side: Side, slot: number): string => `sheet-line:${side}:${slot}`;

const DICE_RULE = "setup#starting-dice";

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

/** A played sheet made whole again: each open line takes back the last entry that burned on it. */
export function mended(played: Sheet, twelveInAll: boolean): Sheet {
  const sheet = copy(played);
  for (const side of SIDES)
    for (const { slot, name, dice } of sheet[side].burned.reverse())
      sheet[side].slots[slot] ??= { name, dice };
  return withPools(asStarting(sheet), twelveInAll);
}

/** Whether anything on the sheet could be rolled, or has been. */
export const hasEntry = (sheet: Sheet): boolean =>
  SIDES.some((side) => {
    const { slots, burned } = sheet[side];
    return burned.length > 0 || slots.some((entry) => entry?.dice && entry.name.trim());
  });

/** Whether a word is written anywhere on the sheet. */
export const isBegun = (sheet: Sheet): boolean =>
  !!sheet.name ||
  SIDES.some((side) => {
    const { who, seeks, shuns, slots, burned } = sheet[side];
    return who || seeks || shuns || slots.some(Boolean) || burned.length > 0;
  });

/** The same sheet under another reading of the starting dice. Dice won or spent stay so. */
export function underReading(built: Sheet, twelveInAll: boolean): Sheet {
  const [from, to] = [mended(built, !twelveInAll), mended(built, twelveInAll)];
  const sheet = copy(built);
  for (const side of SIDES)
    sheet[side].pool = Math.max(0, sheet[side].pool + to[side].pool - from[side].pool);
  return sheet;
}

function lineOn(sheet: Sheet, side: Side, slot: number): Entry {
  must(SETTINGS[side]?.choices[slot], "A list has six lines.", "setup#entries");
  return sheet[side].slots[slot] ?? { name: "", dice: 0 };
}

const BUILD_MOVES: Handlers<Building, BuildMove> = {
  write({ sheet }, { side, slot, name }) {
    const { dice } = lineOn(sheet, side, slot);
    sheet[side].slots[slot] = name || dice ? { name, dice } : null;
  },

  erase({ sheet }, { side, slot }, log) {
    const { dice } = lineOn(sheet, side, slot);
    sheet[side].slots[slot] = null;
    sheet[side].pool += dice;
    if (dice)
      log.show({ type: "dice", from: lineSpot(side, slot), to: poolSpot(side), count: dice });
  },

  commit({ sheet, twelveInAll }, { side, slot, dice }, log) {
    const entry = lineOn(sheet, side, slot);
    must(Math.abs(dice) === 1, "Dice are moved one at a time.", DICE_RULE);
    const payer = twelveInAll && dice > 0 && !sheet[side].pool ? otherSide(side) : side;
    must(
      sheet[payer].pool >= dice,
      "The pool is empty. Take a die off another line first.",
      DICE_RULE,
    );
    must(entry.dice + dice >= 0, "This line has no die to take back.", DICE_RULE);
    entry.dice += dice;
    sheet[payer].pool -= dice;
    sheet[side].slots[slot] = entry.dice || entry.name ? entry : null;
    const [line, pool] = [lineSpot(side, slot), poolSpot(payer)];
    log.show({ type: "dice", from: dice > 0 ? pool : line, to: dice > 0 ? line : pool, count: 1 });
  },

  "shift-pool"({ sheet, twelveInAll }, { to }, log) {
    must(twelveInAll, "Each list keeps its own starting dice.", DICE_RULE);
    must(sheet[otherSide(to)].pool, "The other pool is empty.", DICE_RULE);
    sheet[otherSide(to)].pool--;
    sheet[to].pool++;
    log.show({ type: "dice", from: poolSpot(otherSide(to)), to: poolSpot(to), count: 1 });
  },
};

/** Makes one change to a sheet that is being written. This alone decides which are allowed. */
export const build = (building: Building, move: BuildMove): Played<Building> =>
  attempt(building, (next, log) => handle(BUILD_MOVES, next, move, log));

/** How many more dice these lists must commit between them before play. */
export const diceShort = (sheet: Sheet, sides: readonly Side[]): number =>
  Math.max(0, LEAST_COMMITTED - sum(sides.map((side) => committed(sheet[side]))));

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
    if (diceShort(sheet, sides))
      missing.push(`Commit ${nDice(diceShort(sheet, sides))} more to ${lists}.`);
    if (dice > STARTING_DICE)
      missing.push(
        `Take ${nDice(dice - STARTING_DICE)} off ${lists}: the limit is ${STARTING_DICE}.`,
      );
  }
  return missing;
}
