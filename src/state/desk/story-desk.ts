import type { Happening } from "#rules/move.ts";
import {
  addProse,
  answerTo,
  editProse,
  KEEP_QUESTION,
  openPassage,
  writeAnswer,
  writeOpenPassage,
} from "#saves/journal/journal.ts";
import { makeMove, recordMove, redo, undo } from "#saves/journal/undo.ts";
import type { GameDefinition, Save, StoryQuestion } from "#saves/save.ts";
import type { Session } from "../session.ts";
import { createDesk, type Cause, type Desk } from "./desk.ts";

/** A desk on a save, which adds the journal and undo. */
export interface StoryDesk<Game, Move> extends Desk<Game, Move> {
  save: Save<Game>;
  /** The save with the changes made since this desk was, which the next render will show. */
  latestSave(): Save<Game>;
  headingOf(part: string): string;
  /** The text of the passage being typed at the end of the journal. */
  writing: string;
  /** The question that it answers. */
  writingQuestion?: StoryQuestion;
  /** If this begins a passage, the passage answers `question`. */
  write(prose: string, question?: StoryQuestion): void;
  /** Closes the passage being typed, so that the next key begins another. */
  endPassage(): void;
  /** Puts an unanswered question in the journal and empties `form`, as one step that can be undone. */
  keepQuestion(question: StoryQuestion, form?: string): void;
  /** With `answer`, binds a field to the passage that answers a question. */
  answerTo(question: StoryQuestion): string;
  answer(question: StoryQuestion, prose: string): void;
  /** Changes the title, the prose or the manuscript. It is no move, and `undo` does not take it back. */
  revise(change: (latest: Save<Game>) => Save<Game>): void;
  editProse(entry: number, prose: string): void;
  /** Adds an empty passage after an entry, and returns its id. */
  addProse(after: number): number;
  undo(): void;
  redo(): void;
}

/** Where the save is stored: this browser's database, a shared table, or nowhere. */
export interface SaveAdapter<Game, Move> {
  read(): Save<Game>;
  update(change: (latest: Save<Game>) => Save<Game>, cause: Cause<Move>): void;
  /** Holds the last move's events from one render to the next. The desk writes to it. */
  lastMove: { events: Happening[] };
}

export function storyDesk<Game, Move extends { type: string }>(
  definition: GameDefinition<Game, Move>,
  { read, update, lastMove }: SaveAdapter<Game, Move>,
): StoryDesk<Game, Move> {
  const save = read();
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

  const revise = (change: (latest: Save<Game>) => Save<Game>) => update(change, { typing: true });
  const open = openPassage(save);

  return {
    ...desk,
    save,
    latestSave: read,
    headingOf: definition.headingOf,
    writing: open?.prose ?? "",
    writingQuestion: open?.question,
    write: (prose, question) =>
      revise((latest) => writeOpenPassage(latest, definition.partOf(latest.game), prose, question)),
    endPassage: () =>
      revise((latest) => (latest.writing === null ? latest : { ...latest, writing: null })),
    keepQuestion(question, form) {
      const move = { type: KEEP_QUESTION } as Move;
      update((latest) => makeMove(definition, latest, move, { form, question }).save, {
        moves: [move],
      });
    },
    answerTo: (question) => answerTo(save.journal, question)?.prose ?? "",
    answer: (question, prose) =>
      revise((latest) => writeAnswer(latest, definition.partOf(latest.game), question, prose)),
    revise,
    editProse: (id, prose) => revise((latest) => editProse(latest, id, prose)),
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
    read: () => session.$state.get().save,
    update: (change, { typing }) => session.change(change, typing),
    lastMove: session,
  });
