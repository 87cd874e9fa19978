import type { Log } from "../../move.ts";
import type { Game } from "../game.ts";
import { namesOf } from "../names.ts";
import { LOVER_AND_RIVAL_MOVES } from "./lover-and-rival.ts";
import { ROLL_MOVES } from "./roll.ts";
import { goalVerdict } from "./settle.ts";

/** Settles a roll, and with it any act that it opposed. A partial success is left to the player. */
export function settleInGame(game: Game, move: { type: "settle" }, log: Log): void {
  const { roll } = game;
  ROLL_MOVES.settle(game, move, log);
  if (!roll?.opposing) return;
  const verdict = goalVerdict(roll);
  if (verdict === "mixed")
    return log.note(
      `Whether that is enough to stop ${namesOf(game).rival.name} is for you to say.`,
    );
  const stopped = verdict === "good";
  const act = { type: "rival-acts", act: roll.opposing, succeeds: !stopped } as const;
  LOVER_AND_RIVAL_MOVES["rival-acts"](game, act, log);
  log.show({ type: "opposed", stopped });
}
