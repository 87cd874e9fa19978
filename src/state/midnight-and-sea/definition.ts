import type { Game } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import type { GameDefinition } from "#saves/save.ts";
import { midnightAndSeaFormat } from "./format.ts";
import { playAndTell } from "./interludes.ts";
import { storyHooks } from "./story-hooks.ts";
import { strikeMove } from "./struck.ts";

export const midnightAndSea: GameDefinition<Game, Move> = {
  ...midnightAndSeaFormat,
  ...storyHooks,
  play: playAndTell,
  // What the table has struck stays struck.
  missingMove(branch, { struck = [] }) {
    const item = struck.find((one) => !branch.struck?.includes(one));
    return item === undefined ? undefined : strikeMove(branch, item, true);
  },
};
