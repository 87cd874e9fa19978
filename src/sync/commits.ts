import * as v from "valibot";
import { copy } from "#rules/move.ts";
import { entryShape, undoRecordShape } from "#saves/format/parse.ts";
import { flag, text, whole } from "#saves/format/shapes.ts";
import { changesBetween, withChanges } from "#saves/journal/changes.ts";
import { LIMITS, nestsDeeperThan } from "#saves/limits.ts";
import { VERSION, type JournalEntryData, type Save, type UndoRecord } from "#saves/save.ts";
import { shortName } from "./messages.ts";

/** The part of a save that all devices share, as it is after one commit. */
export interface Snapshot extends Pick<Save, "title" | "game" | "undo" | "redo"> {
  /** Its prose entries are blank: their words are in the document's passages. */
  journal: JournalEntryData[];
  /** The words of each passage that a commit took out of the story, such as by undoing its move. */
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
const stack = v.pipe(v.array(undoRecordShape), v.maxLength(LIMITS.steps));
/** The slice of an undo or redo stack that stays, and the records that go on top. */
const stackChange = v.object({ from: index, to: index, added: stack });

const snapshotShape = v.object({
  title: text,
  game: v.unknown(),
  undo: stack,
  redo: stack,
  journal: v.array(entryShape),
  withdrawn: v.record(text, text),
});

const journalChangeShape = v.object({
  removed: v.array(entryShape.entries.id),
  put: v.pipe(
    v.array(v.object({ at: index, entry: entryShape })),
    v.check((put) => new Set(put.map(({ entry }) => entry.id)).size === put.length),
  ),
});
type JournalChange = v.InferOutput<typeof journalChangeShape>;

const commitShape = v.object({
  /** The device that made it, and that device's seat. */
  by: shortName,
  seat: v.optional(shortName),
  /** It was made while out of touch with the other devices. */
  apart: v.optional(flag),
  /** If it makes a crossed move again, the id of the commit that first made that move. */
  origin: v.optional(shortName),
  /** The save version of its entries and drafts, if that is not the current one. */
  version: v.optional(whole(1, VERSION)),
  /** Absent for an undo or a redo. Other devices take the result from the fields below. */
  move: v.optional(v.looseObject({ type: text })),
  title: v.optional(text),
  changes: undoRecordShape.entries.changes,
  ...journalChangeShape.entries,
  withdrawn: v.record(text, v.nullable(text)),
  undo: stackChange,
  redo: stackChange,
});

/** A move, an undo or a redo, as the difference that it made. */
export type Commit = v.InferOutput<typeof commitShape>;
type Difference = Pick<Commit, "title" | "changes" | "removed" | "put" | "undo" | "redo">;

/** Null if the text is not JSON of this shape. */
export function parseJson<T>(shape: v.GenericSchema<unknown, T>, json: unknown): T | null {
  try {
    const data: unknown = JSON.parse(v.parse(text, json));
    return nestsDeeperThan(LIMITS.nesting, data) ? null : v.parse(shape, data);
  } catch {
    return null;
  }
}

export const parseCommit = (json: unknown): Commit | null => parseJson(commitShape, json);
export const parseSnapshot = (json: unknown): Snapshot | null => parseJson(snapshotShape, json);
export const parseJournalChange = (json: string): JournalChange | null =>
  parseJson(journalChangeShape, json);

function stackChangeOf(before: UndoRecord[], after: UndoRecord[]): Commit["undo"] {
  const from = Math.max(0, after[0] ? before.indexOf(after[0]) : 0);
  let same = 0;
  while (same < after.length && after[same] === before[from + same]) same++;
  return { from, to: from + same, added: after.slice(same) };
}

export const withoutProse = (entry: JournalEntryData): JournalEntryData =>
  entry.prose === undefined ? entry : { ...entry, prose: "" };

/** Whether a save's entry is this entry of a snapshot, apart from its prose. */
function isSame(old: JournalEntryData | undefined, entry: JournalEntryData | undefined): boolean {
  if (!old || !entry || old.id !== entry.id) return false;
  if (old === entry) return true;
  if (old.part !== entry.part) return false;
  const isPlainPassage = ({ lines, awaits }: JournalEntryData) => !lines && !awaits;
  if (isPlainPassage(old) && isPlainPassage(entry))
    return old.question?.text === entry.question?.text;
  return JSON.stringify(old) === JSON.stringify(withoutProse(entry));
}

export function journalChangeTo(
  journal: JournalEntryData[],
  from: JournalEntryData[],
): JournalChange {
  // Most moves change only the end of the journal.
  let start = 0;
  while (isSame(from[start], journal[start])) start++;
  const old = new Map(from.slice(start).map((entry) => [entry.id, entry]));
  const rest = journal.slice(start);
  const ids = new Set(rest.map(({ id }) => id));
  const oldIndex = new Map([...old.keys()].map((id, at) => [id, at]));
  const put: Commit["put"] = [];
  let lastUnmoved = -1;
  rest.forEach((entry, at) => {
    const was = oldIndex.get(entry.id) ?? -1;
    if (was > lastUnmoved && isSame(old.get(entry.id), entry)) lastUnmoved = was;
    else put.push({ at: start + at, entry: withoutProse(entry) });
  });
  return { removed: [...old.keys()].filter((id) => !ids.has(id)), put };
}

export const diffTo = (save: Save, from: Snapshot): Difference => ({
  title: save.title === from.title ? undefined : save.title,
  changes: changesBetween(from.game, copy(save.game)),
  ...journalChangeTo(save.journal, from.journal),
  undo: stackChangeOf(from.undo, save.undo),
  redo: stackChangeOf(from.redo, save.redo),
});

export function withJournalChange(
  from: JournalEntryData[],
  { removed, put }: JournalChange,
): JournalEntryData[] {
  const replaced = new Set([...put.map(({ entry }) => entry.id), ...removed]);
  const journal = from.filter(({ id }) => !replaced.has(id));
  for (const { at, entry } of put) journal.splice(at, 0, entry);
  return journal;
}

const withStackChange = (records: UndoRecord[], { from, to, added }: Commit["undo"]) =>
  [...records.slice(from, to), ...added].slice(-LIMITS.steps);

function withWithdrawals(words: Snapshot["withdrawn"], changes: Commit["withdrawn"]) {
  if (!Object.keys(changes).length) return words;
  const all = Object.entries({ ...words, ...changes });
  return Object.fromEntries(all.flatMap(([id, text]) => (text === null ? [] : [[id, text]])));
}

/** Throws if the commit does not fit the snapshot. */
export function applyCommit(from: Snapshot, commit: Commit): Snapshot {
  return {
    title: commit.title ?? from.title,
    game: withChanges(from.game, commit.changes),
    journal: withJournalChange(from.journal, commit),
    withdrawn: withWithdrawals(from.withdrawn, commit.withdrawn),
    undo: withStackChange(from.undo, commit.undo),
    redo: withStackChange(from.redo, commit.redo),
  };
}
