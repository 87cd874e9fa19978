import type { Game } from "#rules/midnight-and-sea/game.ts";
import { play, type Move } from "#rules/midnight-and-sea/play.ts";
import { joinWithAnd } from "#rules/words.ts";
import type { GameDefinition } from "#saves/save.ts";
import { factsOf } from "./facts.ts";
import { midnightAndSeaFormat } from "./format.ts";

const characterNames = ({ players }: Game) => players.map(({ sheet }) => sheet.name);

export const midnightAndSea: GameDefinition<Game, Move> = {
  ...midnightAndSeaFormat,
  titleOf: (game) => joinWithAnd(characterNames(game)),
  isOver: ({ phase }) => phase === "ended",
  // A player who gave no name has their character's, which is listed once, as the character's.
  phrasesOf: (game) => [
    ...characterNames(game),
    ...game.players.map(({ name, sheet }) => (name === sheet.name ? "" : name)),
  ],
  factsOf,
  play,
};
