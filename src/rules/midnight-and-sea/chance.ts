import { isWhole } from "../dice.ts";

/** The chance, from 0 to 1, that the highest of so many dice is greater than the stake. */
export function chanceToResolve(dice: number, stake: number): number {
  if (!isWhole(dice, 0) || !isWhole(stake, 0))
    throw new RangeError(
      `Dice and stake must be whole numbers from 0 up, not ${dice} and ${stake}.`,
    );
  return 1 - Math.min(1, stake / 6) ** dice;
}
