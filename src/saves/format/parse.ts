import * as v from "valibot";
import { GAME_IDS, GAMES } from "#games.ts";
import { withChanges } from "../journal/changes.ts";
import { LIMITS, nestsDeeperThan, pastLimit } from "../limits.ts";
import { FORMAT, VERSION, type GameFormat, type Save } from "../save.ts";
import { migrate } from "./migrations.ts";
import { drafts, isPastLimit, lines, manuscript, question, text, texts, whole } from "./shapes.ts";

export interface Unreadable {
  ok: false;
  reason: string;
}

export interface Readable<Game = unknown> {
  ok: true;
  save: Save<Game>;
  /** Its undo records were damaged, and have been left out. */
  lostHistory: boolean;
}

export type Parsed<Game = unknown> = Readable<Game> | Unreadable;

const id = whole(0, Number.MAX_SAFE_INTEGER);
export const entryShape = v.object({
  id,
  part: text,
  prose: v.optional(text),
  move: v.optional(v.custom<{ type: string }>((move) => v.is(v.object({ type: text }), move))),
  lines: v.optional(lines),
  facts: v.optional(v.record(text, text)),
  question: v.optional(question),
  awaits: v.optional(texts),
});
export const undoRecordShape = v.object({
  changes: v.array(v.object({ path: texts, value: v.unknown() })),
  entry: v.nullable(entryShape),
  form: v.optional(text),
  drafts,
  told: v.optional(entryShape),
  retold: v.optional(v.array(v.object({ from: entryShape, to: entryShape }))),
});
const undoRecords = v.pipe(v.array(undoRecordShape), v.maxLength(LIMITS.steps));
const format = v.literal(FORMAT);
const versionShape = whole(1, Infinity);
const envelope = v.object({
  format,
  version: versionShape,
  id: v.custom<string>((name) => typeof name === "string" && /^[\w-]{1,100}$/.test(name)),
  kind: v.picklist(GAME_IDS),
  title: text,
  updated: v.custom<string>((time) => typeof time === "string" && !Number.isNaN(Date.parse(time))),
  game: v.unknown(),
  journal: v.array(entryShape),
  lastEntry: id,
  writing: v.nullable(id),
  drafts,
  manuscript: v.optional(manuscript),
  table: v.optional(drafts),
});

export const unreadable = (reason: string): Unreadable => ({ ok: false, reason });

/** Why a save or a backup with this `version` cannot be read, if it cannot. */
export function whyNotVersion(version: unknown): string | undefined {
  if (typeof version === "string")
    return "It is damaged: its “version” is text, and must be a number with no quotation marks.";
  if (!v.is(versionShape, version)) return damagedAt("version").reason;
  if (version > VERSION)
    return "It was saved by a newer version of this site. Reload to update, then try again.";
}

const damagedAt = (where: string) => unreadable(`It is damaged: “${where}” is missing or wrong.`);

const refusalOf = (issue: v.GenericIssue) =>
  isPastLimit(issue) ? unreadable(issue.message) : damagedAt(v.getDotPath(issue) ?? "game");

type History = Pick<Save, "undo" | "redo">;

/** The undo and redo records, if they are well formed and every game that they reach is too. */
function historyOf<Game>(data: unknown, game: Game, format: GameFormat<Game>): History | null {
  try {
    const history = v.parse(v.object({ undo: undoRecords, redo: undoRecords }), data);
    for (const stack of [history.undo, history.redo])
      stack.reduceRight(
        (from, { changes }) => v.parse(format.shape, withChanges(from, changes)),
        game,
      );
    return history;
  } catch {
    return null;
  }
}

/** Gives every entry an id of its own, or writing one passage would overwrite another. */
function renumbered<Game>(save: Save<Game>): Save<Game> {
  const undone = save.redo.flatMap(({ entry, told }) => [entry ?? [], told ?? []].flat());
  let lastEntry = [...save.journal, ...undone].reduce(
    (highest, { id }) => Math.max(highest, id),
    save.lastEntry,
  );
  // Undo finds a move by its id, so when a move and prose share one, the prose is renumbered.
  const moves = new Set(save.journal.flatMap(({ id, lines }) => (lines ? [id] : [])));
  const taken = new Set(undone.map(({ id }) => id));
  const journal = save.journal.map((entry) => {
    const isTaken = taken.has(entry.id) || (!entry.lines && moves.has(entry.id));
    taken.add(entry.id);
    return isTaken ? { ...entry, id: ++lastEntry } : entry;
  });
  const writable = journal.some(({ id, lines }) => id === save.writing && !lines);
  return { ...save, journal, lastEntry, writing: writable ? save.writing : null };
}

/** Checks a save's shape, not its legality, after bringing it up to the current version. */
export function parseSave<Game>(data: unknown, formats: GameFormat<Game>[]): Parsed<Game> {
  if (!v.is(v.looseObject({ format }), data)) return unreadable("It is not a Two Midnights save.");
  const wrongVersion = whyNotVersion(data.version);
  if (wrongVersion) return unreadable(wrongVersion);
  if (Array.isArray(data.journal) && data.journal.length > LIMITS.entries)
    return unreadable(pastLimit(LIMITS.entries, "entries in a journal"));
  if (nestsDeeperThan(LIMITS.nesting, data))
    return unreadable(pastLimit(LIMITS.nesting, "levels of nesting"));

  const gameFormat = formats.find(({ id }) => id === data.kind);
  const current = gameFormat ? migrate(data, Number(data.version), gameFormat) : data;
  const fields = v.safeParse(envelope, current, { abortEarly: true });
  if (!fields.success) return refusalOf(fields.issues[0]);
  if (!gameFormat) return unreadable(`It is a game of ${GAMES[fields.output.kind].name}.`);
  const game = v.safeParse(gameFormat.shape, fields.output.game, { abortEarly: true });
  if (!game.success) return refusalOf(game.issues[0]);
  const history = historyOf(current, game.output, gameFormat);
  const save = { ...fields.output, game: game.output, undo: [], redo: [], ...history };
  return { ok: true, save: renumbered(save), lostHistory: !history };
}

export function parseStored<Game>(text: string, formats: GameFormat<Game>[]): Parsed<Game> {
  try {
    return parseSave(JSON.parse(text), formats);
  } catch {
    return unreadable("It is damaged: its text is cut off or garbled.");
  }
}
