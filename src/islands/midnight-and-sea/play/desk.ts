import type { Game } from "../../../rules/midnight-and-sea/game.ts";
import type { Move } from "../../../rules/midnight-and-sea/play.ts";
import type { Desk } from "../../../state/desk.ts";

export interface OnDesk {
  desk: Desk<Game, Move>;
}
