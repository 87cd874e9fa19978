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
/** An id for each of INVOCATIONS, in the same order. */
const INVOCATION_IDS = ["someone", "condition", "partner", "rumor", "experience", "luck"] as const;
export type InvocationId = (typeof INVOCATION_IDS)[number];

/** A game stores its Invocations as text. One that the player wrote has no id. */
export const invocationId = (text: string): InvocationId | undefined =>
  INVOCATION_IDS[INVOCATIONS.findIndex((listed) => listed === text)];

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

/** An id for each of TRIGGERS, in the same order. Drafts store these. */
export const TRIGGER_IDS = [
  "takeLover",
  "rebuffLover",
  "pursueGoal",
  "protectSecret",
  "helpLover",
  "hinderRival",
  "enterPower",
] as const;
export type TriggerId = (typeof TRIGGER_IDS)[number];

// In the public moves, a trigger is given as its entry in TRIGGERS. These two convert.
export const triggerId = (trigger: Trigger): TriggerId | undefined =>
  TRIGGER_IDS[TRIGGERS.indexOf(trigger)];
export const triggerById = (id: TriggerId): Trigger => TRIGGERS[TRIGGER_IDS.indexOf(id)] as Trigger;

export const STAKES = 3;
export const PROGRESS_PER_HOUR = 2;
export const PARTIAL_SUCCESS = 3;
export const FULL_SUCCESS = 5;
/** The odds in roll-odds.ts assume that this is from PARTIAL_SUCCESS to FULL_SUCCESS. */
export const DANGER_AVERTED = 4;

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
    { from: DANGER_AVERTED, to: 6, verdict: "good", means: "averted, or mild" },
    { from: 1, to: DANGER_AVERTED - 1, verdict: "bad", means: "it happens, or is worse" },
  ],
  dangerAsGoal: goalBands("escaped entirely", "it partly happens", "it happens in full"),
};
