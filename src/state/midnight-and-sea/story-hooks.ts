import { partOf, type Game } from "#rules/midnight-and-sea/game.ts";
import { itemsOf } from "#rules/midnight-and-sea/lists.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { SIDES } from "#rules/midnight-and-sea/tables.ts";
import { joinWithAnd } from "#rules/words.ts";
import type { StoryHooks } from "#saves/save.ts";
import { factsOf } from "./facts.ts";
import { opensScene } from "./scenes.ts";

const characterNames = ({ players }: Game) => players.map(({ sheet }) => sheet.name);

/** A strike blanks its item in earlier entries, and rewords there what it rewords on the sheets. */
function struckPhrases({ struck = [] }: Game, move: Move): string[] {
  if (move.type !== "strike" || !move.struck) return [];
  const isMade = struck.includes(move.item);
  return [
    ...SIDES.flatMap(itemsOf).map((item) => (isMade && item === move.item ? "…" : item)),
    ...(move.reworded ?? [])
      .filter(({ from }) => from !== move.item)
      .map(({ from, to }) => (isMade ? to : from)),
  ];
}

export const storyHooks: StoryHooks<Game, Move> = {
  titleOf: (game) => joinWithAnd(characterNames(game)),
  isOver: ({ phase }) => phase === "ended",
  // A player who gave no name has their character's, which is listed once, as the character's.
  phrasesOf: (game, move) => [
    ...characterNames(game),
    ...game.players.map(({ name, sheet }) => (name === sheet.name ? "" : name)),
    ...struckPhrases(game, move),
  ],
  // A scene that is set again loses its items and its question. What anyone wrote stays.
  retell: (journal, move, before) =>
    move.type === "reframe"
      ? journal.map((entry) =>
          entry.part === partOf(before) && opensScene(entry)
            ? { id: entry.id, part: entry.part, move, lines: [] }
            : entry,
        )
      : journal,
  factsOf,
};
