import type { D6List } from "../dice.ts";

export interface SecondDanger {
  stake: string;
  good: string;
  bad: string;
}

export const SECOND_DANGERS: D6List<SecondDanger> = [
  { stake: "a device", good: "it malfunctions", bad: "it breaks for good" },
  { stake: "control", good: "it slips a little", bad: "it is lost" },
  { stake: "what passes between you", good: "something physical", bad: "something emotional" },
  { stake: "knowledge", good: "you know something", bad: "you are taunted" },
  { stake: "harm", good: "you hurt them", bad: "they hurt you" },
  { stake: "a Flaw", good: "it gets in the way", bad: "it brings disaster" },
];

export const INVOCATIONS = [
  "someone who is present",
  "a lasting injury or condition",
  "a partner other than the Lover",
  "a rumor or fact",
  "a relevant past experience",
  "sheer dumb luck",
] as const;
/** The Invocation that leaves the hero with a condition. */
export const CONDITION_INVOCATION = INVOCATIONS[1];
export const PARTNER_INVOCATION = INVOCATIONS[2];

export const TRIGGERS = [
  "take the Lover",
  "rebuff the Lover",
  "move towards your goal",
  "protect your secret",
  "help a lover",
  "hinder the Rival",
  "put yourself in a lover's power",
] as const;
export type Trigger = (typeof TRIGGERS)[number];
/** The trigger that calls for the unmasking roll while the Rival is unknown. */
export const UNMASKING_TRIGGER: Trigger = TRIGGERS[6];

export const STAKES = 3;
export const PROGRESS_PER_HOUR = 2;
export const PARTIAL_SUCCESS = 3;
export const FULL_SUCCESS = 5;
export const AVERTS = 4;

export type Verdict = "good" | "mixed" | "bad";

export interface Band {
  from: number;
  to: number;
  verdict: Verdict;
  means: string;
}

const goalBands = (good: string, mixed: string, bad: string): Band[] => [
  { from: FULL_SUCCESS, to: 6, verdict: "good", means: good },
  { from: PARTIAL_SUCCESS, to: FULL_SUCCESS - 1, verdict: "mixed", means: mixed },
  { from: 1, to: PARTIAL_SUCCESS - 1, verdict: "bad", means: bad },
];

export const BANDS: Record<"goal" | "danger" | "dangerAsGoal", Band[]> = {
  goal: goalBands(
    "full success",
    "partial success, or the way stays open",
    "failure, and that way is shut",
  ),
  danger: [
    { from: AVERTS, to: 6, verdict: "good", means: "averted, or mild" },
    { from: 1, to: AVERTS - 1, verdict: "bad", means: "it happens, or is worse" },
  ],
  dangerAsGoal: goalBands("escaped entirely", "it partly happens", "it happens in full"),
};
