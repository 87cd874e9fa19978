// The part of a game that only the stage uses, to prompt the players to tell the story. No rule reads it.
import type { Rolled } from "./attempt.ts";
import type { Side } from "./tables.ts";

/** One of our questions, with its names filled in. */
export interface Question {
  id: string;
  text: string;
}

export const INTERLUDES = [
  "meet",
  "gift",
  "unburn",
  "give-up",
  "last-scene",
  "crossing",
  "slip",
] as const;

/** A board that asks for no decision, only for something to be told. */
export interface Interlude {
  type: (typeof INTERLUDES)[number];
  /** Whose character it is about. For a gift or an unburning, the Voyager who gives it. */
  seat: number;
  /** Where it is told. After a crossing or a slip, where the character arrives. */
  side: Side;
  /** The turn that it belongs to, which may have passed. */
  turn: number;
  /** The Asset that was granted. */
  item?: string;
  /** The slot of the Navigator's sheet, on `side`, whose entry was unburned. */
  slot?: number;
  /** The roll that burned the list's last entry. */
  rolled?: Rolled;
}

/** The interludes that open a game: one for each seat. */
export const introductionsOf = (players: readonly unknown[]): Interlude[] =>
  players.map((_, seat) => ({ type: "meet", seat, side: "midnight", turn: 1 }));

export const OUTCOMES = ["resolved", "given-up", "lost", "suspended"] as const;

export interface PastSituation {
  /** The Voyager's. */
  seat: number;
  side: Side;
  items: string[];
  outcome: (typeof OUTCOMES)[number];
  questionId?: string;
}

/** The items and the question that the Navigator has chosen, in place of those first dealt. */
export interface Drawn {
  items: string[];
  questionId: string;
}

export type DrawMove = { type: "draw" } & Drawn;

/** Drops interludes from the front until `left` remain, so that two taps at once drop only one. */
export type GoOnMove = { type: "go-on"; left: number };
