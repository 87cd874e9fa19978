import { applyToCopy, dispatch, refuseUnless, type Handlers, type Played } from "../../move.ts";
import { otherSide, SETTINGS, type Side } from "../tables.ts";
import { lineSpot, poolSpot, type Entry, type Sheet } from "./sheet.ts";

/** Changes to a sheet before play begins. */
export type BuildMove =
  | { type: "write"; side: Side; slot: number; name: string }
  | { type: "erase"; side: Side; slot: number }
  | { type: "commit"; side: Side; slot: number; dice: 1 | -1 }
  | { type: "shift-pool"; to: Side };

const DICE_RULE = "setup#starting-dice";

export interface Building {
  sheet: Sheet;
  twelveInAll: boolean;
}

function entryIn(sheet: Sheet, side: Side, slot: number): Entry {
  refuseUnless(SETTINGS[side]?.choices[slot], "A list has six lines.", "setup#entries");
  return sheet[side].slots[slot] ?? { name: "", dice: 0 };
}

const BUILD_MOVES: Handlers<Building, BuildMove> = {
  write({ sheet }, { side, slot, name }) {
    const { dice } = entryIn(sheet, side, slot);
    sheet[side].slots[slot] = name || dice ? { name, dice } : null;
  },

  erase({ sheet }, { side, slot }, log) {
    const { dice } = entryIn(sheet, side, slot);
    sheet[side].slots[slot] = null;
    sheet[side].pool += dice;
    if (dice)
      log.show({ type: "dice", from: lineSpot(side, slot), to: poolSpot(side), count: dice });
  },

  commit({ sheet, twelveInAll }, { side, slot, dice }, log) {
    const entry = entryIn(sheet, side, slot);
    refuseUnless(Math.abs(dice) === 1, "Dice are moved one at a time.", DICE_RULE);
    const payer = twelveInAll && dice > 0 && !sheet[side].pool ? otherSide(side) : side;
    refuseUnless(
      sheet[payer].pool >= dice,
      "The pool is empty. Take a die off another entry first.",
      DICE_RULE,
    );
    refuseUnless(entry.dice + dice >= 0, "This entry has no die to take back.", DICE_RULE);
    entry.dice += dice;
    sheet[payer].pool -= dice;
    sheet[side].slots[slot] = entry.dice || entry.name ? entry : null;
    const [entrySpot, pool] = [lineSpot(side, slot), poolSpot(payer)];
    log.show({
      type: "dice",
      from: dice > 0 ? pool : entrySpot,
      to: dice > 0 ? entrySpot : pool,
      count: 1,
    });
  },

  "shift-pool"({ sheet, twelveInAll }, { to }, log) {
    refuseUnless(twelveInAll, "Each list keeps its own starting dice.", DICE_RULE);
    refuseUnless(sheet[otherSide(to)].pool, "The other pool is empty.", DICE_RULE);
    sheet[otherSide(to)].pool--;
    sheet[to].pool++;
    log.show({ type: "dice", from: poolSpot(otherSide(to)), to: poolSpot(to), count: 1 });
  },
};

/** Makes one change to a sheet that is being written. This alone decides which are allowed. */
export const build = (building: Building, move: BuildMove): Played<Building> =>
  applyToCopy(building, (next, log) => dispatch(BUILD_MOVES, next, move, log));
