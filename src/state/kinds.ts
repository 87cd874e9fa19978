import type { GameId } from "../games.ts";
import type { Playable } from "../saves/save.ts";
import { midnightAndSea } from "./midnight-and-sea/playable.ts";
import { sixHours } from "./six-hours/playable.ts";

const BY_ID: Record<GameId, Playable> = {
  "six-hours": sixHours,
  "midnight-and-sea": midnightAndSea,
};

/** Every kind of game that a save can hold. A page for one game loads this only when it must. */
export const KINDS = Object.values(BY_ID);
