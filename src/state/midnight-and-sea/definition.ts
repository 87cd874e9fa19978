import type { Game } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import type { GameDefinition } from "#saves/save.ts";
import { midnightAndSeaFormat } from "./format.ts";
import { playAndTell } from "./interludes.ts";
import { storyHooks } from "./story-hooks.ts";

export const midnightAndSea: GameDefinition<Game, Move> = {
  ...midnightAndSeaFormat,
  ...storyHooks,
  play: playAndTell,
};
