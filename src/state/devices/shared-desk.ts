import type { GameDefinition } from "#saves/save.ts";
import type { StoryDesk } from "../desk/desk.ts";
import { sessionDesk } from "../desk/session-desk.ts";
import type { Session } from "../session.ts";
import type { SharedTable } from "./shared-table.ts";

/** The desk of a saved game, with every change sent by way of the table. */
export function sharedDesk<Game, Move extends { type: string }>(
  kind: GameDefinition<Game, Move>,
  table: SharedTable<Game, Move>,
  session: Session<Game>,
): StoryDesk<Game, Move> {
  const deskFor = (move?: Move) =>
    sessionDesk(kind, {
      ...session,
      change: (edit, typing) => table.edit(edit, typing, move),
      get events() {
        return table.last.events;
      },
      set events(events) {
        table.last.events = events;
      },
    });
  return { ...deskFor(), act: (move, extras) => deskFor(move).act(move, extras) };
}
