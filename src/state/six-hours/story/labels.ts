// The story's own words. They are labels and outcomes, and are never joined into a sentence.
import type { D6List } from "#rules/dice.ts";
import type { Verdict } from "#rules/six-hours/roll-tables.ts";
import type { HELD } from "./facts.ts";

export type Result = Verdict | typeof HELD;

/** A roll's goal is called a gamble, so that a reader does not take it for the hero's goal. */
export const GOAL_LABELS: Record<Result, string> = {
  good: "Gamble won",
  mixed: "Gamble half won",
  bad: "Gamble lost",
  held: "Gamble",
};

export const DANGER_LABELS: Record<Result, string> = {
  good: "Danger avoided",
  mixed: "Danger half avoided",
  bad: "Danger struck",
  held: "Danger still to come",
};

/** Each of SECOND_DANGERS, when it happens. */
export const LISTED_DANGERS: D6List = [
  "something broken for good",
  "a loss of control",
  "feelings laid bare",
  "a taunt",
  "a wound",
  "a flaw, at the worst moment",
];

/** Each of RIVAL_ACTS. */
export const ACTS: D6List = [
  "the next step of a plan",
  "a humiliation",
  "a seduction",
  "a useful discovery",
  "a trump card",
  "a trap",
];

/** Each of the Gift's outcomes but the Lover's choice: won, then lost. */
export const OUTCOME_LABELS: [won: string, lost: string][] = [
  ["Lives", "Dies"],
  ["Goal won", "Goal lost"],
  ["Scheme foiled", "Scheme carried out"],
  ["Lives", "Dies"],
  ["Goal won", "Goal lost"],
  ["The better for this night", "Ruined"],
];
