import type { Played } from "#rules/move.ts";
import { addProse, editProse, openPassageText, writeOpenPassage } from "#saves/journal/journal.ts";
import { makeMove, redo, undo } from "#saves/journal/undo.ts";
import type { GameDefinition } from "#saves/save.ts";
import type { Session } from "../session.ts";
import type { StoryDesk } from "./desk.ts";

export function sessionDesk<Game, Move extends { type: string }>(
  kind: GameDefinition<Game, Move>,
  session: Session<Game>,
): StoryDesk<Game, Move> {
  const { save } = session.$state.get();
  const { game, drafts } = save;
  function travel(way: typeof undo) {
    session.events = [];
    session.change((now) => way(kind, now));
  }
  return {
    book: kind.id,
    game,
    drafts,
    events: session.events,
    save,
    writing: openPassageText(save),
    write: (prose) =>
      session.change((now) => writeOpenPassage(now, kind.partOf(now.game), prose), true),
    editProse: (id, prose) => session.change((now) => editProse(now, id, prose), true),
    addProse(after) {
      const part = save.journal.find(({ id }) => id === after)?.part ?? kind.partOf(game);
      session.change((now) => addProse(now, part, "", after));
      return session.$state.get().save.lastEntry;
    },
    undo: () => travel(undo),
    redo: () => travel(redo),
    draft: (key, text) =>
      session.change((save) => ({ ...save, drafts: { ...save.drafts, [key]: text } }), true),
    check: (move) => kind.play(game, move),
    act(move, extras) {
      let played!: Played<Game>;
      session.change((save) => {
        const made = makeMove(kind, save, move, extras);
        played = made.played;
        if (played.ok) session.events = played.events;
        return made.save;
      });
      return played;
    },
  };
}
