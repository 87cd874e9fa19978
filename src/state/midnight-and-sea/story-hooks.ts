import type { Game } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { joinWithAnd } from "#rules/words.ts";
import type { StoryHooks } from "#saves/save.ts";

const characters = ({ players }: Game) => players.map(({ sheet }) => sheet.name);

export const storyHooks: StoryHooks<Game, Move> = {
  titleOf: (game) => joinWithAnd(characters(game)),
  isOver: ({ phase }) => phase === "ended",
  // A player who gave no name goes by their character's, and the story follows the character.
  phrasesOf: (game) => [
    ...characters(game),
    ...game.players.map(({ name, sheet }) => (name === sheet.name ? "" : name)),
  ],
};
