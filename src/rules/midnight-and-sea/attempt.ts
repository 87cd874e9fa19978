import { sum, type Face } from "../dice.ts";
import { refuseUnless, requireFaces, type Log } from "../move.ts";
import { joinWithAnd, nDice } from "../words.ts";
import { burn } from "./sheet/entries.ts";
import type { HeldItem, Sheet } from "./sheet/sheet.ts";
import type { Switches } from "./switches.ts";
import { HIGHEST_STAKE, SETTINGS, type Side } from "./tables.ts";

/** The Assets and Liabilities brought to a roll, by their positions on the sheet. */
export interface Brought {
  assets: number[];
  liabilities: number[];
}

export const NOTHING_BROUGHT: Brought = { assets: [], liabilities: [] };

/** A roll's faces, with the stake that it faced. */
export interface Rolled {
  entry: string;
  faces: Face[];
  stake: number;
}

/** One entry about to be rolled. */
export interface Attempt {
  sheet: Sheet;
  side: Side;
  slot: number;
  stake: number;
  /** What the kitty still holds, and so the most by which the stake can grow. */
  kitty: number;
  helperDice: number;
}

export const raisedStake = (stake: number, by: number, kitty: number): number =>
  Math.min(HIGHEST_STAKE, stake + Math.min(by, kitty));

const picked = (items: HeldItem[], positions: number[]) =>
  items.filter((_, at) => positions.includes(at));
const worth = (items: HeldItem[]) => sum(items.map(({ value }) => value));
const names = (items: HeldItem[]) => joinWithAnd(items.map(({ item }) => item));

const newlyBrought = (sheet: Sheet, { liabilities }: Brought): HeldItem[] =>
  picked(sheet.liabilities, liabilities).filter(({ brought }) => !brought);

/** The dice that will be rolled and the stake that they will face. */
export function diceAndStake(attempt: Attempt, brought: Brought): { dice: number; stake: number } {
  const { sheet, side, slot, stake, kitty, helperDice } = attempt;
  return {
    dice:
      (sheet[side].slots[slot]?.dice ?? 0) +
      worth(picked(sheet.assets, brought.assets)) +
      helperDice,
    stake: raisedStake(stake, worth(newlyBrought(sheet, brought)), kitty),
  };
}

export const assetValue = (beating: number, switches: Pick<Switches, "assetLessOne">): number =>
  Math.max(0, beating - Number(switches.assetLessOne));

export const beats = (face: number, stake: number): boolean => face > stake;

/** Counts the dice that beat the stake, and those that pay into the side's pool. */
export const readRoll = (faces: readonly Face[], stake: number, side: Side) => ({
  highest: Math.max(...faces),
  beating: faces.filter((face) => beats(face, stake)).length,
  bonus: faces.filter((face) => face === SETTINGS[side].bonusFace).length,
});

/** Rolls an attempt and marks the sheet: bonus dice, then the burn or the removal of Liabilities. */
export function rollAttempt(
  attempt: Attempt,
  brought: Brought,
  faces: Face[],
  log: Log,
): { stake: number; beating: number } {
  const { sheet, side, slot } = attempt;
  const list = sheet[side];
  const entry = list.slots[slot];
  refuseUnless(entry, "A blank choice fails without a roll.", "resolving#rolling");
  refuseUnless(
    brought.assets.every((at) => sheet.assets[at]) &&
      brought.liabilities.every((at) => sheet.liabilities[at]),
    "That Asset or Liability is not on the sheet.",
    "assets#items",
  );
  const { dice, stake } = diceAndStake(attempt, brought);
  requireFaces(faces, dice, "resolving#rolling");

  const assets = picked(sheet.assets, brought.assets);
  const liabilities = newlyBrought(sheet, brought);
  if (assets.length) log.note(`With ${names(assets)}, the roll gains ${nDice(worth(assets))}.`);
  if (liabilities.length) log.note(`With ${names(liabilities)} brought in, the stake is ${stake}.`);
  for (const liability of liabilities) liability.brought = true;

  const { highest, beating, bonus } = readRoll(faces, stake, side);
  const verdict = beating ? "Resolved" : "Failed";
  log.note(
    `${verdict}: the highest die on “${entry.name}” is a ${highest}, which ${beating ? "beats" : "does not beat"} the stake of ${stake}.`,
    faces,
  );
  const { bonusFace, label } = SETTINGS[side];
  list.pool += bonus;
  if (bonus)
    log.note(`Each ${bonusFace} pays a bonus: ${nDice(bonus)} to ${sheet.name}'s ${label} pool.`);

  if (beating) {
    const shed = sheet.liabilities.filter((liability) => liability.brought);
    sheet.liabilities = sheet.liabilities.filter((liability) => !liability.brought);
    if (shed.length) log.note(`Success removes what was brought against it: ${names(shed)}.`);
  } else {
    burn(list, slot, entry);
    sheet.assets = sheet.assets.filter((asset) => !assets.includes(asset));
    log.note(`“${entry.name}” burns, because its roll failed.`);
    if (assets.length) log.note(`Lost with it: ${names(assets)}.`);
  }
  return { stake, beating };
}
