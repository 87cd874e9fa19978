import type { Game } from "../../../rules/six-hours/game.ts";
import type { Move } from "../../../rules/six-hours/play.ts";
import type { Desk } from "../../../state/desk.ts";

export interface OnDesk {
  desk: Desk<Game, Move>;
}
