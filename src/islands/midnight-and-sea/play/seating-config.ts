import type { SeatingConfig } from "#islands/devices/sharing.ts";
import type { Game } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { deciderOf } from "#rules/midnight-and-sea/seats.ts";
import { SharedSetup } from "./setup/SharedSetup.tsx";

export const seatingConfig: SeatingConfig<Game, Move> = {
  namesOf: ({ players }) => players.map(({ name }) => name),
  awaited: (game) =>
    game.phase === "audience" || game.phase === "ended" ? game.waiting : [deciderOf(game)],
  // Each of these names its seat, and comes to the same whenever in the Audience's turn it is made.
  isChorus: (move) => (move.type === "award" && move.seat !== undefined) || move.type === "receive",
  Gathering: SharedSetup,
};
