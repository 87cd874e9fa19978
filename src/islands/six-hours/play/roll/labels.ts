import type { D6List } from "#rules/dice.ts";
import { INVOCATIONS, type Trigger, type Verdict } from "#rules/six-hours/roll-tables.ts";

// The rules' tables, cut down to fit a token or put in the hero's own mouth.

const INVOCATION_LABELS: Record<(typeof INVOCATIONS)[number], string> = {
  "someone who is present": "someone present",
  "a lasting injury or condition": "an injury",
  "a partner other than the Lover": "a partner",
  "a rumor or fact": "a rumor",
  "a relevant past experience": "the past",
  "sheer dumb luck": "dumb luck",
};

export function invocationLabel(text: string): string {
  const listed = INVOCATIONS.find((one) => one === text);
  return listed ? INVOCATION_LABELS[listed] : text;
}

/** Each follows "because I". */
export const TRIGGER_LABELS: Record<Trigger, string> = {
  "take the Lover": "take the Lover",
  "rebuff the Lover": "rebuff the Lover",
  "move towards your goal": "near my goal",
  "protect your secret": "protect my secret",
  "help a lover": "help a lover",
  "hinder the Rival": "hinder the Rival",
  "put yourself in a lover's power": "enter a lover's power",
};

export const SECOND_DANGER_LABELS: D6List = [
  "a device falters, or breaks for good",
  "control slips, or is lost",
  "it turns physical, or emotional",
  "I know something, or am taunted",
  "I hurt them, or they hurt me",
  "my Flaw hampers me, or brings disaster",
];

export const GOAL_RESULT_LABELS: Record<Verdict, string> = {
  good: "it is yours",
  mixed: "in part, or not yet",
  bad: "that way is shut",
};
