import type { Switch } from "../switches.ts";

export const SWITCHES = {
  giftNeedsFive: {
    question: "The die that wins a Gift outcome",
    readings: ["4 or more", "5 or more"],
  },
  mayLeaveStanding: {
    question: "Negating the Rival's dice",
    readings: ["as many as you can", "only those you choose"],
  },
  loverTakesFour: {
    question: "What the Lover's act needs",
    readings: ["the Number or more", "the Number or 4, whichever is lower"],
  },
  partialThwarts: {
    question: "The goal die that thwarts the Rival",
    readings: ["5 or more", "3 or more"],
  },
} as const satisfies Record<string, Switch>;

export type Switches = Record<keyof typeof SWITCHES, boolean>;

export const USUAL_SWITCHES: Switches = {
  giftNeedsFive: false,
  mayLeaveStanding: false,
  loverTakesFour: false,
  partialThwarts: false,
};
