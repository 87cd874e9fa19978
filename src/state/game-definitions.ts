import type { GameId } from "#games.ts";
import type { GameDefinition } from "#saves/save.ts";
import { midnightAndSea } from "./midnight-and-sea/definition.ts";
import { sixHours } from "./six-hours/definition.ts";

const BY_ID: Record<GameId, GameDefinition> = {
  "six-hours": sixHours,
  "midnight-and-sea": midnightAndSea,
};

/** Every kind of game that a save can hold. */
export const GAME_DEFINITIONS = Object.values(BY_ID);
