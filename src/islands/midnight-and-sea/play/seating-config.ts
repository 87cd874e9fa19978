import type { SeatingConfig } from "#islands/devices/sharing.ts";
import type { Game } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { awaitedSeats } from "#state/midnight-and-sea/cues.ts";
import { SharedSetup } from "./setup/SharedSetup.tsx";

/** The moves that players make side by side, whatever step the game waits for. */
function decisionOf(move: Move): string | undefined {
  switch (move.type) {
    case "draw":
      return "draw";
    case "buy":
    case "raise":
      return `spend ${move.seat} ${move.side} ${move.slot}`;
    case "helper":
      return `help ${move.seat}`;
    case "bring":
      return `bring ${move.kind} ${move.at}`;
    case "award":
      return typeof move.seat === "number" ? `award ${move.seat}` : undefined;
    case "receive":
      return `receive ${move.receiver}`;
    case "go-on":
      return "go on";
    case "option":
      return `option ${move.rule}`;
    case "last-round":
    case "adjourn":
      return move.type;
    case "strike":
      return `strike ${move.item}`;
    default:
      return undefined;
  }
}

export const seatingConfig: SeatingConfig<Game, Move> = {
  namesOf: ({ players }) => players.map(({ name }) => name),
  awaited: awaitedSeats,
  decisionOf,
  SharedSetup,
};
