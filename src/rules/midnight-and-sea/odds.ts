import { isWhole } from "../dice.ts";
import { binomial } from "../multisets.ts";

/** The chance, from 0 to 1, that the highest of so many dice is greater than the stake. */
export function chanceToResolve(dice: number, stake: number): number {
  if (!isWhole(dice, 0) || !isWhole(stake, 0))
    throw new RangeError(
      `Dice and stake must be whole numbers from 0 up, not ${dice} and ${stake}.`,
    );
  return 1 - Math.min(1, stake / 6) ** dice;
}

/** The kitty dice that one roll wins on average, and the chance that it burns the entry. */
export function stakeValue(dice: number, stake: number): { winnings: number; burn: number } {
  const chance = chanceToResolve(dice, stake);
  return { winnings: chance * stake, burn: 1 - chance };
}

/** The chance that a roll offers the Navigator an Asset worth 0, 1, 2…; 0 includes failing. */
export function assetOdds(dice: number, stake: number, lessOne = false): number[] {
  const beating = binomial(dice, chanceToResolve(1, stake));
  const [none = 0, one = 0, ...more] = beating;
  return lessOne ? [none + one, ...more] : beating;
}

/** The chance that a roll pays 0, 1, 2… bonus dice. It is the same in both settings. */
export function bonusOdds(dice: number): number[] {
  if (!isWhole(dice, 0)) throw new RangeError(`Cannot roll ${dice} dice.`);
  return binomial(dice, 1 / 6);
}
