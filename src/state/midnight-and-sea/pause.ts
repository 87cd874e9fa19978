import type { Game } from "#rules/midnight-and-sea/game.ts";
import { play, type Move } from "#rules/midnight-and-sea/play.ts";

/** The moves that would set again, or fade out, whatever is being told now. */
export function sceneMoves(game: Game): { reframe?: Move; fade?: Move } {
  const { interludes = [], phase, situation } = game;
  // The rules are a step ahead of an interlude, and the next scene is not the one to change.
  if (interludes[0]?.type === "meet")
    return { fade: { type: "go-on", left: interludes.length - 1 } };
  if (interludes.length) return { fade: { type: "go-on", left: 0 } };
  if (phase === "epilogue") return { fade: { type: "epilogue", told: false } };
  const ifLegal = (move: Move) => (play(game, move).ok && !situation.faded ? move : undefined);
  return { reframe: ifLegal({ type: "reframe" }), fade: ifLegal({ type: "fade" }) };
}
