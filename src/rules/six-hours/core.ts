import type { Face } from "../dice.ts";
import { BLANK_HERO, type Cast, type Guest } from "./cast.ts";
import { INVOCATIONS } from "./roll-tables.ts";
import { USUAL_SWITCHES, type Switches } from "./switches.ts";
import { RIVAL_FIRST_DIE } from "./tables.ts";

/** For each place (a stake, say), the index of the die assigned to it, or null. */
export type Placed = (number | null)[];

export interface Stake {
  text: string;
  /** The row of the second dangers' table, for a danger taken from it. */
  row: Face | null;
  onGoalBands: boolean;
  held: boolean;
}

/** A roll that has been made and not yet settled. */
export interface Roll {
  /** The goal, then the two dangers. */
  stakes: Stake[];
  dice: Face[];
  placed: Placed;
  thwarting: boolean;
  /** The act of the Rival's that this roll is made to stop. */
  opposing?: Face;
  /** What hinders or helps, until its reroll is made. */
  hinder: string | null;
  help: string | null;
  swappedOut: Face | null;
}

export interface GiftPlan {
  /** One place for each of the Rival's dice. */
  negating: Placed;
  /** One place for each outcome. */
  outcomes: Placed;
}

/** Something that must be settled before the scene goes on. */
export const PENDING_STEPS = ["thwart", "refresh", "unmask"] as const;
export type PendingStep = (typeof PENDING_STEPS)[number];

/**
 * The state that a roll or the Gift needs. The practice table stores only this; a Game adds the
 * clock.
 */
export interface GameCore extends Cast {
  switches: Switches;
  invocations: { text: string; used: boolean }[];
  progressPlayed: number;
  conditions: string[];
  assets: string[];
  heldDangers: string[];
  reserve: Face[];
  rivalReserve: Face[];
  roll: Roll | null;
  owed: PendingStep[];
  gift: GiftPlan | null;
  /** The other named characters. A guest who becomes the Lover or the Rival is removed. */
  guests?: Guest[];
  /**
   * The Lover's goal and the Rival's scheme, as typed. They can be set before either person is
   * known.
   */
  loverGoal?: string;
  scheme?: string;
  /** Questions that the story has raised and not yet answered. */
  threads?: string[];
}

export const newCore = (): GameCore => ({
  switches: { ...USUAL_SWITCHES },
  hero: { ...BLANK_HERO },
  lover: null,
  rival: null,
  invocations: INVOCATIONS.map((text) => ({ text, used: false })),
  progressPlayed: 0,
  conditions: [],
  assets: [],
  heldDangers: [],
  reserve: [],
  rivalReserve: [RIVAL_FIRST_DIE],
  roll: null,
  owed: [],
  gift: null,
});

export const faceOn = (dice: readonly Face[], die: number | null | undefined): Face | undefined =>
  dice[die ?? -1];

/** Assigns a die to a place. If the die was on another place, the two places swap dice. */
export function placeDie(placed: Placed, place: number, die: number | null): void {
  const from = die === null ? -1 : placed.indexOf(die);
  if (from >= 0) placed[from] = placed[place] ?? null;
  placed[place] = die;
}
