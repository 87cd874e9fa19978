import { diceAndStake, NOTHING_BROUGHT } from "./attempt.ts";
import { chanceToResolve } from "./chance.ts";
import { attemptOf, type Game } from "./game.ts";
import { HIGHEST_STAKE, KITTY_PER_PLAYER } from "./tables.ts";

export const isOver = ({ phase }: Game): boolean => phase === "epilogue" || phase === "ended";

export const fullKitty = (game: Game): number => game.players.length * KITTY_PER_PLAYER;

/** How close the end is: two highest stakes away, one away, or on the table now. */
export type EndProximity = "near" | "next" | "now";

export function endProximity(game: Game): EndProximity | null {
  if (isOver(game)) return null;
  if (game.situation.last || !game.kitty) return "now";
  if (game.kitty <= HIGHEST_STAKE) return "next";
  return game.kitty <= 2 * HIGHEST_STAKE ? "near" : null;
}

/** The chance with another line or stake. It counts the helpers who are in, and no token. */
export function chanceWith(game: Game, change: { slot?: number; stake?: number }): number {
  const { dice, stake } = diceAndStake({ ...attemptOf(game), ...change }, NOTHING_BROUGHT);
  return chanceToResolve(dice, stake);
}
