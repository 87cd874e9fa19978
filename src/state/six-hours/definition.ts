import type { Game } from "#rules/six-hours/game.ts";
import { play, type Move } from "#rules/six-hours/play.ts";
import type { GameDefinition } from "#saves/save.ts";
import { sixHoursFormat } from "./format.ts";
import { storyHooks } from "./story-hooks.ts";

export const sixHours: GameDefinition<Game, Move> = { ...sixHoursFormat, ...storyHooks, play };
