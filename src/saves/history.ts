import type { Played } from "../rules/move.ts";
import { splitDrafts, type Drafts, type Extras } from "../state/desk.ts";
import { changesBetween, withChanges } from "./changes.ts";
import { addProse, inserted } from "./journal.ts";
import type { Playable, Save, Step } from "./save.ts";

const UNDO_DEPTH = 50;

export function makeMove<Game, Move extends { type: string }>(
  kind: Playable<Game, Move>,
  save: Save<Game>,
  move: Move,
  { form, prose }: Extras = {},
): { played: Played<Game>; save: Save<Game> } {
  const played = kind.play(save.game, move);
  if (!played.ok) return { played, save };
  const part = kind.partOf(save.game);
  const entry = played.lines.length
    ? { id: save.lastEntry + 1, part, move, lines: played.lines }
    : null;
  const [used, drafts] = splitDrafts(save.drafts, form);
  const step: Step = {
    changes: changesBetween(played.game, save.game),
    entry,
    after: save.journal.at(-1)?.id ?? 0,
    drafts: used,
  };
  const next: Save<Game> = {
    ...save,
    ...(entry && { journal: [...save.journal, entry], lastEntry: entry.id, writing: null }),
    game: played.game,
    drafts,
    undo: [...save.undo, step].slice(-UNDO_DEPTH),
    redo: [],
  };
  if (!prose?.trim()) return { played, save: next };
  // Undo leaves prose in place, so the same words played again are moved, not repeated.
  const left =
    save.journal.at(-1)?.prose === prose && save.redo.length ? save.journal.at(-1) : null;
  const journal = next.journal.filter((other) => other !== left);
  return { played, save: addProse({ ...next, journal }, part, prose) };
}

/** Moves one step through history, and returns the step that leads back. */
function travel<Game>(game: Game, step: Step): [Game, Step] {
  const reached = withChanges(game, step.changes);
  return [reached, { ...step, changes: changesBetween(reached, game) }];
}

/** Takes back the last move. Prose stays in the journal, and what was typed returns to its form. */
export function undo<Game>(save: Save<Game>): Save<Game> {
  const step = save.undo.at(-1);
  if (!step) return save;
  const [game, back] = travel(save.game, step);
  return {
    ...save,
    game,
    journal: save.journal.filter(({ id }) => id !== step.entry?.id),
    drafts: { ...step.drafts, ...save.drafts },
    undo: save.undo.slice(0, -1),
    redo: [...save.redo, back],
  };
}

export function redo<Game>(save: Save<Game>): Save<Game> {
  const step = save.redo.at(-1);
  if (!step) return save;
  const [game, back] = travel(save.game, step);
  const drafts: Drafts = Object.fromEntries(
    Object.entries(save.drafts).filter(([key, text]) => step.drafts[key] !== text),
  );
  return {
    ...save,
    game,
    journal: step.entry ? inserted(save.journal, step.entry, step.after) : save.journal,
    drafts,
    undo: [...save.undo, back],
    redo: save.redo.slice(0, -1),
  };
}
