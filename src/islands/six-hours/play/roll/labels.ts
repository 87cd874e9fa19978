// Entries of the rules' tables, shortened to fit a token or put in the first person.

import type { D6List } from "#rules/dice.ts";
import type { Cast } from "#rules/six-hours/cast.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import {
  invocationId,
  type InvocationId,
  type TriggerId,
  type Verdict,
} from "#rules/six-hours/roll-tables.ts";

const INVOCATION_LABELS: Record<InvocationId, string> = {
  someone: "someone present",
  condition: "an injury",
  partner: "a partner",
  rumor: "a rumor",
  experience: "the past",
  luck: "dumb luck",
};

export function invocationLabel(text: string): string {
  const id = invocationId(text);
  return id ? INVOCATION_LABELS[id] : text;
}

/** Each follows "because I". */
export function triggerLabels(cast: Cast): Record<TriggerId, string> {
  const { lover, rival } = namesOf(cast);
  return {
    takeLover: `take ${lover.name}`,
    rebuffLover: `rebuff ${lover.name}`,
    pursueGoal: "near my goal",
    protectSecret: "protect my secret",
    helpLover: "help a lover",
    hinderRival: `hinder ${rival.name}`,
    enterPower: "enter a lover's power",
  };
}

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
