import type { Happening } from "#rules/move.ts";
import { addProse, editProse, openPassageText, writeOpenPassage } from "#saves/journal/journal.ts";
import { recordMove, redo, undo } from "#saves/journal/undo.ts";
import type { GameDefinition, Save } from "#saves/save.ts";
import type { Session } from "../session.ts";
import { createDesk, type Cause, type Desk } from "./desk.ts";

/** A desk on a save, which adds the journal and undo. */
export interface StoryDesk<Game, Move> extends Desk<Game, Move> {
  save: Save<Game>;
  headingOf(part: string): string;
  /** The text of the passage being typed at the end of the journal. */
  writing: string;
  write(prose: string): void;
  editProse(entry: number, prose: string): void;
  /** Adds an empty passage after an entry, and returns its id. */
  addProse(after: number): number;
  undo(): void;
  redo(): void;
}

/** Where the save is stored: this browser's database, a shared table, or nowhere. */
export interface SaveAdapter<Game, Move> {
  save: Save<Game>;
  update(change: (latest: Save<Game>) => Save<Game>, cause: Cause<Move>): void;
  /** Holds the last move's events from one render to the next. The desk writes to it. */
  lastMove: { events: Happening[] };
}

export function storyDesk<Game, Move extends { type: string }>(
  definition: GameDefinition<Game, Move>,
  { save, update, lastMove }: SaveAdapter<Game, Move>,
): StoryDesk<Game, Move> {
  const desk = createDesk<Save<Game>, Game, Move>({
    gameId: definition.id,
    play: definition.play,
    state: save,
    events: lastMove.events,
    gameOf: ({ game }) => game,
    update,
    // Several moves made as one are one entry, filed under the last.
    record: (latest, result, moves, options) =>
      recordMove(definition, latest, moves.at(-1) as Move, result, options),
    onResult: ({ events }) => (lastMove.events = events),
  });

  function applyHistory(undoOrRedo: typeof undo) {
    lastMove.events = [];
    update((latest) => undoOrRedo(definition, latest), {});
  }

  return {
    ...desk,
    save,
    headingOf: definition.headingOf,
    writing: openPassageText(save),
    write: (prose) =>
      update((latest) => writeOpenPassage(latest, definition.partOf(latest.game), prose), {
        typing: true,
      }),
    editProse: (id, prose) => update((latest) => editProse(latest, id, prose), { typing: true }),
    addProse(after) {
      const part =
        save.journal.find(({ id }) => id === after)?.part ?? definition.partOf(save.game);
      let added = save;
      update((latest) => (added = addProse(latest, part, "", after)), {});
      return added.lastEntry;
    },
    undo: () => applyHistory(undo),
    redo: () => applyHistory(redo),
  };
}

/** The desk of a game that is open in this tab. */
export const sessionDesk = <Game, Move extends { type: string }>(
  definition: GameDefinition<Game, Move>,
  session: Session<Game>,
): StoryDesk<Game, Move> =>
  storyDesk(definition, {
    save: session.$state.get().save,
    update: (change, { typing }) => session.change(change, typing),
    lastMove: session,
  });
