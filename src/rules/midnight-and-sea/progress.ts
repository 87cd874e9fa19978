import { diceAndStake, NOTHING_BROUGHT } from "./attempt.ts";
import { attemptOf, type Game } from "./game.ts";
import { chanceToResolve } from "./odds.ts";
import { HIGHEST_STAKE, startingKitty } from "./tables.ts";

export const isOver = ({ phase }: Game): boolean => phase === "epilogue" || phase === "ended";

/** Whether the situation's outcome is known, and only its dice remain to be handed out. */
export const isSettled = ({ phase }: Game): boolean =>
  phase === "divide" || phase === "reward" || phase === "audience";

export const fullKitty = (game: Game): number =>
  game.shortKitty ?? startingKitty(game.players.length);

/** How close the end is: two highest stakes away, one away, or in this situation. */
export type EndProximity = "near" | "next" | "now";

export function endProximity(game: Game): EndProximity | null {
  if (isOver(game)) return null;
  if (game.situation.last || !game.kitty) return "now";
  if (game.kitty <= HIGHEST_STAKE) return "next";
  return game.kitty <= 2 * HIGHEST_STAKE ? "near" : null;
}

/** The chance with another slot or stake. It counts helpers, but no Asset or Liability. */
export function chanceWith(game: Game, change: { slot?: number; stake?: number }): number {
  const { dice, stake } = diceAndStake({ ...attemptOf(game), ...change }, NOTHING_BROUGHT);
  return chanceToResolve(dice, stake);
}
