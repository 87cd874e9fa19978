import type { Played } from "#rules/move.ts";
import { mistakeAt } from "./yaml.ts";

/** Plays a worked example through, and stops the build at the first move that breaks a rule. */
export function checkMoves<Game, Move>(
  file: string,
  beats: { moves: Move[] }[],
  start: Game,
  play: (game: Game, move: Move) => Played<Game>,
): void {
  let game = start;
  for (const [beat, { moves }] of beats.entries())
    for (const [at, move] of moves.entries()) {
      const played = play(game, move);
      if (!played.ok)
        throw mistakeAt(file, ["beats", beat, "moves", at], `This breaks a rule. ${played.reason}`);
      game = played.game;
    }
}
