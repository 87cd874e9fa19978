import type { Switch } from "../switches.ts";

export const SWITCHES = {
  twelveInAll: { question: "Starting dice", readings: ["12 for each list", "12 in all"] },
  assetLessOne: {
    question: "The Navigator's Asset",
    readings: ["the dice that beat the stake", "those dice, less one"],
  },
  lastDiceReturn: {
    question: "When the last dice are not won",
    readings: ["the game ends", "they go back and play goes on"],
  },
  outNeedsBoth: {
    question: "A player is out",
    readings: ["once a burned list is spent", "only with both lists spent"],
  },
} as const satisfies Record<string, Switch>;

export const OPTIONAL_RULES = {
  helping: { question: "Helping", readings: ["off", "on"] },
  audience: { question: "Audience", readings: ["off", "on"] },
} as const satisfies Record<string, Switch>;

export type OptionalRule = keyof typeof OPTIONAL_RULES;
export type Switches = Record<keyof typeof SWITCHES | OptionalRule, boolean>;

export const USUAL_SWITCHES: Switches = {
  twelveInAll: false,
  assetLessOne: false,
  lastDiceReturn: false,
  outNeedsBoth: false,
  helping: false,
  audience: false,
};
