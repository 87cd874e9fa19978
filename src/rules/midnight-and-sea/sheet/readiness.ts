import { isWhole, sum } from "../../dice.ts";
import { nDice } from "../../words.ts";
import { IDENTITY, LEAST_COMMITTED, SETTINGS, SIDES, STARTING_DICE, type Side } from "../tables.ts";
import { committed, nameKey, type List, type Sheet } from "./sheet.ts";

/** Whether anything on the sheet could be rolled, or has been. */
export const hasEntry = (sheet: Sheet): boolean =>
  SIDES.some((side) => {
    const { slots, burned } = sheet[side];
    return burned.length > 0 || slots.some((entry) => entry?.dice && entry.name.trim());
  });

/** Whether a list has an entry that cannot be rolled, because it was given no dice. */
export const hasEntryWithoutDice = (list: List): boolean =>
  list.slots.some((entry) => entry?.dice === 0);

/** Whether a word is written anywhere on the sheet. */
export const isBegun = (sheet: Sheet): boolean =>
  !!sheet.name ||
  SIDES.some((side) => {
    const { who, seeks, shuns, slots, burned } = sheet[side];
    return who || seeks || shuns || slots.some(Boolean) || burned.length > 0;
  });

/** How many more dice these lists must commit between them before play. */
export const diceShort = (sheet: Sheet, sides: readonly Side[]): number =>
  Math.max(0, LEAST_COMMITTED - sum(sides.map((side) => committed(sheet[side]))));

/** What must still be done before a sheet can be played. Empty when it is ready. */
export function missingFrom(sheet: Sheet, twelveInAll: boolean): string[] {
  const missing: string[] = [];
  const names = new Set<string>();
  if (!sheet.name.trim()) missing.push("Name the character.");
  for (const side of SIDES) {
    const { identity, choices } = SETTINGS[side];
    for (const key of IDENTITY)
      if (!sheet[side][key].trim()) missing.push(`Fill in “${identity[key]}”.`);
    sheet[side].slots.forEach((entry, slot) => {
      if (!entry) return;
      const key = nameKey(entry.name);
      if (!key) missing.push(`Write an entry for “${choices[slot]}”, or take its dice back.`);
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
