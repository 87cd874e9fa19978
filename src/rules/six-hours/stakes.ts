import { lookUp, type Face } from "../dice.ts";
import type { Stake } from "./core.ts";
import { BANDS, FULL_SUCCESS, PARTIAL_SUCCESS, SECOND_DANGERS, type Band } from "./roll-tables.ts";
import type { Switches } from "./switches.ts";

export const STAKE_NAMES = ["Goal", "First danger", "Second danger"] as const;

/** What a face means on the stake at this place: the goal first, then the dangers. */
export function readStake(
  stake: Stake,
  place: number,
  face: Face,
  secondDangers = SECOND_DANGERS,
): Pick<Band, "verdict" | "means"> {
  const bands = place === 0 ? BANDS.goal : stake.onGoalBands ? BANDS.dangerAsGoal : BANDS.danger;
  const { verdict, means } = bands.find(({ from }) => face >= from) as Band;
  if (!stake.row || verdict === "mixed") return { verdict, means };
  return { verdict, means: lookUp(secondDangers, stake.row)[verdict] };
}

export const stakeText = (stake: Stake, secondDangers = SECOND_DANGERS): string =>
  stake.row ? lookUp(secondDangers, stake.row).stake : stake.text;

export const thwartNeeds = (switches: Switches): number =>
  switches.partialThwarts ? PARTIAL_SUCCESS : FULL_SUCCESS;

export type Reroll = "hinder" | "help";

/** Hindering rerolls the highest die, and helping the lowest. */
export const dieToReroll = (dice: readonly Face[], kind: Reroll): number =>
  dice.indexOf((kind === "hinder" ? Math.max : Math.min)(...dice) as Face);

/** Hindering keeps the lower of the two faces, and helping the higher. */
export function rerolled(
  dice: readonly Face[],
  kind: Reroll,
  face: Face,
): { at: number; kept: Face } {
  const at = dieToReroll(dice, kind);
  const keep = kind === "hinder" ? Math.min : Math.max;
  return { at, kept: keep(dice[at] ?? face, face) as Face };
}
