import type { GameDefinition } from "#saves/save.ts";
import { storyDesk, type StoryDesk } from "../desk/story-desk.ts";
import type { Session } from "../session.ts";
import type { SharedTable } from "./shared-table.ts";

/** The desk of a saved game, with every change sent by way of the table. */
export function sharedDesk<Game, Move extends { type: string }>(
  kind: GameDefinition<Game, Move>,
  table: SharedTable<Game, Move>,
  session: Session<Game>,
): StoryDesk<Game, Move> {
  return storyDesk(kind, {
    save: session.$state.get().save,
    update: (change, { typing, moves }) => table.edit(change, typing, moves?.at(-1)),
    lastMove: table.last,
  });
}
