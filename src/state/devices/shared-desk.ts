import type { Refusal } from "#rules/move.ts";
import { editProse, openPassageText, writeOpenPassage } from "#saves/journal/journal.ts";
import type { GameDefinition, Save, StoryQuestion } from "#saves/save.ts";
import { storyDesk, type StoryDesk } from "../desk/story-desk.ts";
import type { Session } from "../session.ts";
import type { SharedTable } from "./shared-table.ts";

/** A finished sentence, then any space and opening mark of the next. */
const FINISHED = /^(.*[.!?…\n]["”’')*]*?)\s*(["“‘(*]??)$/s;

/**
 * Writes in the open passage. If another device has added to the story below that passage, the next
 * sentence begun here starts a new one at the end, so the story stays in the order it was written in.
 */
export function writeInOrder<Game>(
  save: Save<Game>,
  part: string,
  prose: string,
  question?: StoryQuestion,
): Save<Game> {
  const before = openPassageText(save);
  const added = prose.startsWith(before) ? prose.slice(before.length) : "";
  const isOvertaken = save.writing !== null && save.journal.at(-1)?.id !== save.writing;
  const [, finished, opening = ""] =
    (isOvertaken && /\p{L}/u.test(added) && FINISHED.exec(before)) || [];
  if (!finished || save.writing === null) return writeOpenPassage(save, part, prose, question);
  const closed = { ...editProse(save, save.writing, finished.trimEnd()), writing: null };
  return writeOpenPassage(closed, part, (opening + added).trimStart());
}

interface Limits {
  /** Why no move may be made now, if that is so. Typing is always allowed. */
  whyNoMoves?: string;
  mayUndo: boolean;
}

/** The desk of a saved game, with every change sent by way of the table. */
export function sharedDesk<Game, Move extends { type: string }>(
  definition: GameDefinition<Game, Move>,
  table: SharedTable<Game, Move>,
  session: Session<Game>,
  { whyNoMoves, mayUndo }: Limits,
): StoryDesk<Game, Move> {
  const desk = storyDesk(definition, {
    read: () => session.$state.get().save,
    update: (change, { typing, moves }) =>
      table.edit(change, typing, moves?.length === 1 ? moves[0] : undefined),
    lastMove: table.lastMove,
  });
  // No rule of the game refuses these moves, so there is none to link to.
  const refuse = () => ({ ok: false, reason: whyNoMoves }) as Refusal;
  const ignore = () => undefined;
  return {
    ...desk,
    write: (prose, question) =>
      table.edit((save) => writeInOrder(save, definition.partOf(save.game), prose, question), true),
    ...(whyNoMoves && { check: refuse, act: refuse, actAll: refuse, keepQuestion: ignore }),
    ...((whyNoMoves || !mayUndo) && {
      save: { ...desk.save, undo: [], redo: [] },
      undo: ignore,
      redo: ignore,
    }),
  };
}
