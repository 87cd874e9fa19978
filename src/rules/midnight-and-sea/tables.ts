import type { D6List, Face } from "../dice.ts";

export const SIDES = ["midnight", "sea"] as const;
export type Side = (typeof SIDES)[number];

export const otherSide = (side: Side): Side => (side === "sea" ? "midnight" : "sea");

export const IDENTITY = ["who", "seeks", "shuns"] as const;

/** What a situation is about: getting what is needed or wanted, or escaping the opposite. */
export const AIMS = ["seeks", "shuns"] as const;
export type Aim = (typeof AIMS)[number];

export interface Setting {
  /** For use in a sentence. */
  name: string;
  /** For use as a label, as in "SEA pool". */
  label: string;
  at: string;
  person: string;
  entry: string;
  list: string;
  bonusFace: Face;
  identity: { who: string; seeks: string; shuns: string };
  choices: D6List;
}

export const SETTINGS: Record<Side, Setting> = {
  midnight: {
    name: "Midnight",
    label: "Midnight",
    at: "in Midnight",
    person: "third",
    entry: "Reaction",
    list: "Reactions",
    bonusFace: 1,
    identity: { who: "Who is (s)he?", seeks: "(S)he needs", shuns: "(S)he is avoiding" },
    choices: [
      "when (s)he is scared",
      "when (s)he is angry",
      "when (s)he is hungry",
      "when (s)he is sad",
      "when (s)he is desperate",
      "when (s)he has lost hope",
    ],
  },
  sea: {
    name: "the SEA",
    label: "SEA",
    at: "at SEA",
    person: "first",
    entry: "Action",
    list: "Actions",
    bonusFace: 6,
    identity: { who: "Who am I?", seeks: "I want", shuns: "I do not want" },
    choices: [
      "I convince others by",
      "I defend myself by",
      "I impose my will by",
      "I improve myself by",
      "I impress others by",
      "I overcome the Sea by",
    ],
  },
};

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 8;
export const FEWEST_FOR_AUDIENCE = 3;
export const KITTY_PER_PLAYER = 8;
/** Our house rule for a table that has about an hour. */
export const SHORTER_NIGHT = { perPlayer: 6, most: 24 } as const;
export const STARTING_DICE = 12;
export const LEAST_COMMITTED = 6;
export const HIGHEST_STAKE = 5;
/** For the book and the screens. The `cross` move always takes one die, from one entry. */
export const CROSSING_COST = 1;
export const HELPER_COST = { near: 1, far: 2 } as const;

export const startingKitty = (players: number, shorterNight = false): number =>
  shorterNight
    ? Math.min(players * SHORTER_NIGHT.perPlayer, SHORTER_NIGHT.most)
    : players * KITTY_PER_PLAYER;
