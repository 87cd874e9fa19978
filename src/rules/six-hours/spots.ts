import type { Face } from "../dice.ts";
import type { Log } from "../move.ts";
import type { GiftPlan, Roll } from "./core.ts";

/** Where a die can be. Dice enter play from the cup, and leave it as spent. */
export const SPOTS = {
  cup: "cup",
  hand: "hand",
  reserve: "reserve",
  rival: "rival",
  spent: "spent",
  stake: (place: number) => `stake:${place}`,
  negating: (rivalDie: number) => `negating:${rivalDie}`,
  outcome: (place: number) => `outcome:${place}`,
};

export function showDice(log: Log, from: string, to: string, faces: readonly Face[]): void {
  if (faces.length) log.show({ type: "dice", from, to, count: faces.length, faces: [...faces] });
}

/** Reports each die whose spot differs between two layouts of the same dice. */
export function showShifts(log: Log, dice: Face[], before: string[], after: string[]): void {
  dice.forEach((face, at) => {
    const [from, to] = [before[at], after[at]];
    if (from && to && from !== to) showDice(log, from, to, [face]);
  });
}

/** The spot of each die of a roll. */
export const rollSpots = ({ dice, placed }: Roll): string[] =>
  dice.map((_, die) => (placed.includes(die) ? SPOTS.stake(placed.indexOf(die)) : SPOTS.hand));

/** The spot of each die of the hero's reserve, once the Gift is open. */
export const giftSpots = (reserve: Face[], { negating, outcomes }: GiftPlan): string[] =>
  reserve.map((_, die) => {
    if (negating.includes(die)) return SPOTS.negating(negating.indexOf(die));
    return outcomes.includes(die) ? SPOTS.outcome(outcomes.indexOf(die)) : SPOTS.reserve;
  });
