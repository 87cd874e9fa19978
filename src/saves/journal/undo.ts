import type { Accepted, Played } from "#rules/move.ts";
import { clearForm, restoreForm, splitDrafts } from "../drafts.ts";
import { LIMITS } from "../limits.ts";
import { stableJson, type GameDefinition, type Save, type UndoRecord } from "../save.ts";
import { changesBetween, withChanges } from "./changes.ts";
import { CORRECTION, withMove, withoutMove } from "./journal.ts";
import { reversed, rewritesOf, updatedTitle, withRewrites } from "./rewrite.ts";

export interface MoveOptions {
  /** The form whose drafts this move uses up. */
  form?: string;
  /** The player's own words, to follow the move in the journal. Undo returns them to the form. */
  prose?: string;
}

/** Puts a step's entries in the journal, and its game on the table. */
function advance<Game, Move>(
  kind: GameDefinition<Game, Move>,
  save: Save<Game>,
  game: Game,
  step: UndoRecord,
): Save<Game> {
  const journal = withRewrites(save.journal, step.retold);
  const back = { ...step, changes: changesBetween(game, save.game) };
  return {
    ...save,
    game,
    title: updatedTitle(kind, save, game),
    journal: step.entry ? withMove(journal, step.entry, step.told, kind.partOf(game)) : journal,
    undo: [...save.undo, back].slice(-LIMITS.steps),
  };
}

/** Adds a legal move to the journal and to the undo history, and empties the form that it used. */
export function recordMove<Game, Move extends { type: string }>(
  kind: GameDefinition<Game, Move>,
  save: Save<Game>,
  move: Move,
  { game, lines }: Accepted<Game>,
  { form, prose }: MoveOptions = {},
): Save<Game> {
  // A correction may turn the clock, and belongs to the time that it sets.
  const part = kind.partOf(move.type === CORRECTION ? game : save.game);
  const id = save.lastEntry + 1;
  const told = prose?.trim() ? { id: id + 1, part, prose } : undefined;
  const entry = lines.length || told ? { id, part, move, lines } : null;
  const retold = rewritesOf(kind, save, move, game);
  const next = advance(kind, save, game, {
    changes: [],
    entry,
    drafts: splitDrafts(save.drafts, form)[0],
    ...(form && { form }),
    ...(told && { told }),
    ...(retold.length > 0 && { retold }),
  });
  return {
    ...next,
    ...(entry && { lastEntry: (told ?? entry).id, writing: null }),
    drafts: clearForm(save.drafts, form),
    redo: [],
  };
}

/** Plays a move on a save. A refused move leaves the save as it is. */
export function makeMove<Game, Move extends { type: string }>(
  kind: GameDefinition<Game, Move>,
  save: Save<Game>,
  move: Move,
  options?: MoveOptions,
): { played: Played<Game>; save: Save<Game> } {
  const played = kind.play(save.game, move);
  return { played, save: played.ok ? recordMove(kind, save, move, played, options) : save };
}

/** Lets go of a move's passage unless its form can take it back, as the player has since edited it. */
function withPassageRecalled(step: UndoRecord, { journal }: Save): UndoRecord {
  const { told, ...rest } = step;
  const edited = told && journal.find(({ id }) => id === told.id);
  if (!told || !edited || !step.form) return rest;
  const field = Object.keys(step.drafts).find(
    (key) => step.drafts[key]?.trim() === told.prose?.trim(),
  );
  if (edited.prose === told.prose) return step;
  return field
    ? { ...rest, told: edited, drafts: { ...step.drafts, [field]: edited.prose ?? "" } }
    : rest;
}

/** Takes back the last move. What was typed for it returns to its form, and other prose stays. */
export function undo<Game, Move>(kind: GameDefinition<Game, Move>, save: Save<Game>): Save<Game> {
  const last = save.undo.at(-1);
  if (!last) return save;
  const step = withPassageRecalled(last, save);
  const game = withChanges(save.game, step.changes);
  const journal = step.entry
    ? withoutMove(save.journal, step.entry, step.told, kind.partOf(game))
    : save.journal;
  return {
    ...save,
    game,
    title: updatedTitle(kind, save, game),
    journal: withRewrites(journal, step.retold?.map(reversed)),
    drafts: restoreForm(save.drafts, step.form, step.drafts),
    undo: save.undo.slice(0, -1),
    redo: [...save.redo, { ...step, changes: changesBetween(game, save.game) }],
  };
}

export function redo<Game, Move>(kind: GameDefinition<Game, Move>, save: Save<Game>): Save<Game> {
  const step = save.redo.at(-1);
  if (!step) return save;
  const next = advance(kind, save, withChanges(save.game, step.changes), step);
  const [typed] = splitDrafts(save.drafts, step.form);
  return {
    ...next,
    // A form that was reworded since the undo keeps its new words.
    drafts:
      stableJson(typed) === stableJson(step.drafts)
        ? clearForm(save.drafts, step.form)
        : save.drafts,
    writing: next.journal.at(-1)?.id === save.writing ? save.writing : null,
    redo: save.redo.slice(0, -1),
  };
}
