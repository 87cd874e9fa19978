import type { D6List } from "../dice.ts";

export const HERO_TRAITS = {
  reputation: ["Dutiful", "Feckless", "Proper", "Impotent", "Wicked", "Pure"],
  quality: ["Shrewd", "Dashing", "Creative", "Innocent", "Perceptive", "Bold"],
  flaw: ["Wanton", "Afraid", "Greedy", "Strange", "Arrogant", "Maladroit"],
  circumstance: [
    "wearing someone else's mask",
    "lost",
    "on the guest list",
    "obligated to be here",
    "looking for trouble",
    "on someone's string",
  ],
  mask: [
    "sleek bronze serpent",
    "ornate gold cat",
    "silver filigree butterfly",
    "copper swirled fox",
    "horned bone ram",
    "feathery jeweled peacock",
  ],
} as const satisfies Record<string, D6List>;

export const LOVER_TRAITS = {
  virtue: ["brave", "experienced", "brilliant", "exotic", "wealthy", "innocent"],
  fault: ["foolish", "untrusting", "naive", "stubborn", "jaded", "cruel"],
  resistance: ["higher born", "lower born", "protected", "promised", "sworn", "forbidden"],
} as const satisfies Record<string, D6List>;

export const PROMPTS = {
  theme: ["blackmail", "murder", "affair", "ruin", "scandal", "abandon"],
  place: [
    "ballroom floor",
    "garden maze",
    "secret machine room",
    "drawing room",
    "kitchen",
    "balcony",
  ],
  motif: [
    "masks beneath masks",
    "missing guest of honor",
    "mysterious Gift",
    "venomous serpent",
    "assignation",
    "duel",
  ],
} as const satisfies Record<string, D6List>;

/** Each completes "Someone…". */
export const EVENTS = [
  "reveals a secret",
  "knows you",
  "whispers in your ear",
  "takes liberties",
  "makes a threat",
  "requests a dance",
] as const satisfies D6List;

export const RIVAL_ACTS = [
  "moves towards a goal",
  "embarrasses you",
  "seduces or impresses the Lover",
  "learns something of use",
  "reveals an ally or asset already in place",
  "puts you in a bad position",
] as const satisfies D6List;
/** The one act that targets the Lover. */
export const SEDUCTION_ACT = 3;

export const QUESTIONS = {
  desire: "What makes the Lover want you?",
  hatred: "What makes the Rival hate you?",
  secret: "What are you hiding?",
} as const;

export const HOURS = 5;
export const FIRST_NUMBER = 6;
export const RIVAL_FIRST_DIE = 4;
/** An ordinary lover's act benefits the hero from this face up. */
export const LOVER_BENEFITS = 4;
/** A lover is unmasked as the Rival up to this face. */
export const UNMASKS = 2;
