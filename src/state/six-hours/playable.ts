import type { Game } from "../../rules/six-hours/game.ts";
import { play, type Move } from "../../rules/six-hours/play.ts";
import type { Playable } from "../../saves/save.ts";
import { sixHoursKind } from "./kind.ts";
import { telling } from "./story.ts";

export const sixHours: Playable<Game, Move> = { ...sixHoursKind, ...telling, play };
