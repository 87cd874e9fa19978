import type { Game } from "../../rules/midnight-and-sea/game.ts";
import { play, type Move } from "../../rules/midnight-and-sea/play.ts";
import type { Playable } from "../../saves/save.ts";
import { midnightAndSeaKind } from "./kind.ts";
import { telling } from "./story.ts";

export const midnightAndSea: Playable<Game, Move> = { ...midnightAndSeaKind, ...telling, play };
