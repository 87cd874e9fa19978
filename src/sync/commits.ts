import * as v from "valibot";
import { copy } from "#rules/move.ts";
import { entryShape, undoRecordShape } from "#saves/format/parse.ts";
import { drafts, text, whole } from "#saves/format/shapes.ts";
import { changesBetween, withChanges } from "#saves/journal/changes.ts";
import { LIMITS, nestsDeeperThan } from "#saves/limits.ts";
import type { JournalEntryData, Save, UndoRecord } from "#saves/save.ts";
import { shortName } from "./messages.ts";

/** The part of a save that all devices share, at one point of the line. */
export interface Snapshot extends Pick<Save, "title" | "game" | "undo" | "redo"> {
  /** Its prose entries are blank: their words are in the document's passages. */
  journal: JournalEntryData[];
  /** The words of each passage as they stood when a step took them out of the story. */
  withdrawn: Record<string, string>;
}

export const EMPTY_SNAPSHOT: Snapshot = {
  title: "",
  game: null,
  undo: [],
  redo: [],
  journal: [],
  withdrawn: {},
};

const index = whole(0, LIMITS.entries);
/** The run of a stack that stays, and what goes on top. */
const restacking = v.object({ from: index, to: index, added: v.array(undoRecordShape) });

const shape = v.object({
  /** The step that it follows. The first follows none, and carries the whole game. */
  after: v.nullable(shortName),
  by: shortName,
  /** Only for showing what happened. The result is in the other fields. */
  move: v.optional(v.looseObject({ type: text })),
  title: v.optional(text),
  changes: undoRecordShape.entries.changes,
  removed: v.array(entryShape.entries.id),
  put: v.array(v.object({ at: index, entry: entryShape })),
  withdrawn: v.record(text, v.nullable(text)),
  undo: restacking,
  redo: restacking,
  /** In a first step: what its maker had half typed, and the names of the seats in order. */
  drafts: v.optional(drafts),
  seats: v.optional(v.array(shortName)),
});

/** A move, an undo or a redo, as the difference that it made. */
export type Commit = v.InferOutput<typeof shape>;
type Difference = Omit<Commit, "after" | "by" | "withdrawn">;

export function parseCommit(json: unknown): Commit | null {
  try {
    const data: unknown = JSON.parse(v.parse(text, json));
    return nestsDeeperThan(LIMITS.nesting, data) ? null : v.parse(shape, data);
  } catch {
    return null;
  }
}

function restackingOf(before: UndoRecord[], after: UndoRecord[]): Commit["undo"] {
  const from = Math.max(0, after[0] ? before.indexOf(after[0]) : 0);
  let kept = 0;
  while (kept < after.length && after[kept] === before[from + kept]) kept++;
  return { from, to: from + kept, added: after.slice(kept) };
}

const isSame = (a: JournalEntryData | undefined, b: JournalEntryData) =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

export function diffTo(save: Save, from: Snapshot): Difference {
  const old = new Map(from.journal.map((entry) => [entry.id, entry]));
  const ids = new Set(save.journal.map(({ id }) => id));
  return {
    title: save.title === from.title ? undefined : save.title,
    changes: changesBetween(from.game, copy(save.game)),
    removed: [...old.keys()].filter((id) => !ids.has(id)),
    put: save.journal.flatMap((whole, at) => {
      const entry = whole.prose === undefined ? whole : { ...whole, prose: "" };
      return isSame(old.get(entry.id), entry) ? [] : [{ at, entry }];
    }),
    undo: restackingOf(from.undo, save.undo),
    redo: restackingOf(from.redo, save.redo),
  };
}

const restacked = (stack: UndoRecord[], { from, to, added }: Commit["undo"]) =>
  [...stack.slice(from, to), ...added].slice(-LIMITS.steps);

function amended(words: Snapshot["withdrawn"], changes: Commit["withdrawn"]) {
  if (!Object.keys(changes).length) return words;
  const all = Object.entries({ ...words, ...changes });
  return Object.fromEntries(all.flatMap(([id, text]) => (text === null ? [] : [[id, text]])));
}

/** Throws if the step does not fit the position. */
export function applyCommit(from: Snapshot, step: Commit): Snapshot {
  const moved = new Set(step.put.map(({ entry }) => entry.id));
  if (moved.size < step.put.length) throw new RangeError("Two entries have one id.");
  const removed = new Set(step.removed);
  const journal = from.journal.filter(({ id }) => !moved.has(id) && !removed.has(id));
  for (const { at, entry } of step.put) journal.splice(at, 0, entry);
  return {
    title: step.title ?? from.title,
    game: withChanges(from.game, step.changes),
    journal,
    withdrawn: amended(from.withdrawn, step.withdrawn),
    undo: restacked(from.undo, step.undo),
    redo: restacked(from.redo, step.redo),
  };
}
