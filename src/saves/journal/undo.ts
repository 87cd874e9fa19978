import type { Accepted, Played } from "#rules/move.ts";
import { clearForm, restoreForm, splitDrafts } from "../drafts.ts";
import { LIMITS } from "../limits.ts";
import {
  stableJson,
  type GameDefinition,
  type Save,
  type StoryQuestion,
  type UndoRecord,
} from "../save.ts";
import { consumeForm } from "../typed-words.ts";
import { changesBetween, withChanges } from "./changes.ts";
import { CORRECTION, KEEP_QUESTION, withMove, withoutMove } from "./journal.ts";
import { reversed, rewritesOf, updatedTitle, withRewrites } from "./rewrite.ts";

export interface MoveOptions {
  /** The form that this move empties. */
  form?: string;
  /** The player's own words, to follow the move in the journal. Undo returns them to the form. */
  prose?: string;
  /** The question that `prose` answers. With no prose, it is kept unanswered. */
  question?: StoryQuestion;
}

/** Applies a new or redone move: sets the game, adds its entries, and pushes it on the undo stack. */
function advance<Game, Move>(
  definition: GameDefinition<Game, Move>,
  save: Save<Game>,
  game: Game,
  record: UndoRecord,
): Save<Game> {
  const journal = withRewrites(save.journal, record.retold);
  const back = { ...record, changes: changesBetween(game, save.game) };
  return {
    ...save,
    game,
    title: updatedTitle(definition, save, game),
    journal: record.entry
      ? withMove(journal, record.entry, record.told, definition.partOf(game))
      : journal,
    undo: [...save.undo, back].slice(-LIMITS.steps),
  };
}

/** Adds a legal move to the journal and to the undo history, and empties the form that it used. */
export function recordMove<Game, Move extends { type: string }>(
  definition: GameDefinition<Game, Move>,
  save: Save<Game>,
  move: Move,
  result: Accepted<Game>,
  { form, prose, question }: MoveOptions = {},
): Save<Game> {
  const { game, lines } = result;
  // A correction can change the hour or the turn, so it is filed under the new one.
  const part = definition.partOf(move.type === CORRECTION ? game : save.game);
  const id = save.lastEntry + 1;
  const asked = question && { question };
  const told = prose?.trim() ? { id: id + 1, part, prose, ...asked } : undefined;
  const facts = definition.factsOf?.(move, save.game, result);
  const entry =
    lines.length || told || question
      ? { id, part, move, lines, ...(facts && { facts }), ...(!told && asked) }
      : null;
  const retold = rewritesOf(definition, save, move, game);
  const { used, left } = consumeForm(save.drafts, form, result, [prose, question?.text].join("\n"));
  const next = advance(definition, save, game, {
    changes: [],
    entry,
    drafts: used,
    ...(form && { form }),
    ...(told && { told }),
    ...(retold.length > 0 && { retold }),
  });
  return {
    ...next,
    ...(entry && { lastEntry: (told ?? entry).id, writing: null }),
    drafts: left,
    redo: [],
  };
}

/** Plays a move on a save. A refused move leaves the save as it is. */
export function makeMove<Game, Move extends { type: string }>(
  definition: GameDefinition<Game, Move>,
  save: Save<Game>,
  move: Move,
  options?: MoveOptions,
): { played: Played<Game>; save: Save<Game> } {
  const played: Played<Game> =
    move.type === KEEP_QUESTION
      ? { ok: true, game: save.game, lines: [], events: [] }
      : definition.play(save.game, move);
  return { played, save: played.ok ? recordMove(definition, save, move, played, options) : save };
}

/**
 * The player may have edited a move's passage in the story. Undo then returns the edited text to the
 * field that it came from or, if no field matches, leaves the passage in the story.
 */
function withEditedPassage(record: UndoRecord, { journal }: Save): UndoRecord {
  const { told, ...rest } = record;
  const edited = told && journal.find(({ id }) => id === told.id);
  if (!told || !edited || !record.form) return rest;
  const fields = Object.keys(record.drafts).filter(
    (key) => record.drafts[key]?.trim() === told.prose?.trim(),
  );
  const refilled = Object.fromEntries(fields.map((key) => [key, edited.prose ?? ""]));
  if (edited.prose === told.prose) return record;
  return fields.length
    ? { ...rest, told: edited, drafts: { ...record.drafts, ...refilled } }
    : rest;
}

/** Takes back the last move. What was typed for it returns to its form, and other prose stays. */
export function undo<Game, Move>(
  definition: GameDefinition<Game, Move>,
  save: Save<Game>,
): Save<Game> {
  const last = save.undo.at(-1);
  if (!last) return save;
  const record = withEditedPassage(last, save);
  const game = withChanges(save.game, record.changes);
  const journal = record.entry
    ? withoutMove(save.journal, record.entry, record.told, definition.partOf(game))
    : save.journal;
  return {
    ...save,
    game,
    title: updatedTitle(definition, save, game),
    journal: withRewrites(journal, record.retold?.map(reversed)),
    drafts: restoreForm(save.drafts, record.form, record.drafts),
    undo: save.undo.slice(0, -1),
    redo: [...save.redo, { ...record, changes: changesBetween(game, save.game) }],
  };
}

export function redo<Game, Move>(
  definition: GameDefinition<Game, Move>,
  save: Save<Game>,
): Save<Game> {
  const record = save.redo.at(-1);
  if (!record) return save;
  const next = advance(definition, save, withChanges(save.game, record.changes), record);
  const [typed] = splitDrafts(save.drafts, record.form);
  return {
    ...next,
    // A form that was reworded since the undo keeps its new words.
    drafts:
      stableJson(typed) === stableJson(record.drafts)
        ? clearForm(save.drafts, record.form)
        : save.drafts,
    writing: next.journal.at(-1)?.id === save.writing ? save.writing : null,
    redo: save.redo.slice(0, -1),
  };
}
