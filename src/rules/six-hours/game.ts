import type { Face } from "../dice.ts";
import { copy } from "../move.ts";
import { isRecord } from "../shapes.ts";
import { assertStart } from "./cast-shapes.ts";
import type { Hero, Lover } from "./cast.ts";
import { newCore, type GameCore, type PendingStep } from "./core.ts";
import { rerollDue } from "./moves/roll.ts";
import { USUAL_SWITCHES, type Switches } from "./switches.ts";
import { FIRST_NUMBER, HOURS, type QUESTIONS } from "./tables.ts";

export const PHASES = ["event", "scene", "gift", "ended"] as const;
export const MIDNIGHT = HOURS + 1;

export type Question = keyof typeof QUESTIONS;

export interface Game extends GameCore {
  phase: (typeof PHASES)[number];
  /** 1 to 5, then 6 for midnight. */
  hour: number;
  /** This hour's event. In the event phase, a repeat that awaits the player's choice. */
  event: Face | null;
  crossed: Face[];
  number: number;
  impressed: boolean;
  rivalActed: boolean;
  rivalSucceeded: boolean;
  answers: Record<Question, string>;
  /** For a sequel, the years since the first ball. No rule reads it. */
  year?: number;
}

export function newGame(
  hero: Hero,
  lover: Lover | null = null,
  switches: Switches = USUAL_SWITCHES,
): Game {
  assertStart(hero, lover, switches);
  return copy({
    ...newCore(),
    hero,
    lover,
    switches,
    phase: "event",
    hour: 1,
    event: null,
    crossed: [],
    number: FIRST_NUMBER,
    impressed: false,
    rivalActed: false,
    rivalSucceeded: false,
    answers: { desire: "", hatred: "", secret: "" },
  });
}

export const giftIsOpen = ({ phase }: Game): boolean => phase === "gift" || phase === "ended";

export type Step = Game["phase"] | PendingStep | "reroll" | "assign" | "reveal";

/** The decision that the game waits for. */
export function stepOf(game: Game): Step {
  if (!isRecord(game) || !PHASES.includes(game.phase))
    throw new RangeError("That is no game of Six Hours: begin one with newGame.");
  if (game.roll) return rerollDue(game.roll) ? "reroll" : "assign";
  if (game.owed[0]) return game.owed[0];
  return game.phase === "scene" && game.hour === MIDNIGHT && !game.rival ? "reveal" : game.phase;
}

/** The id of the part of the story that the game is in. */
export function partOf(game: Game): string {
  if (giftIsOpen(game)) return "gift";
  return game.hour === MIDNIGHT ? "midnight" : `hour-${game.hour}`;
}

const HEADINGS = new Map([
  ...["one", "two", "three", "four", "five"].map(
    (word, at) => [`hour-${at + 1}`, `Hour ${word}`] as const,
  ),
  ["midnight", "Midnight"],
  ["gift", "The Gift"],
]);

/** The heading of a part. An unknown id, from a file edited by hand, is shown as it is. */
export const headingOf = (part: string): string => HEADINGS.get(part) ?? part;
