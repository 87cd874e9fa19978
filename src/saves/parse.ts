import * as v from "valibot";
import { drafts, lines, text, whole } from "./shapes.ts";
import { GAME_IDS, GAMES } from "../games.ts";
import { withChanges } from "./changes.ts";
import { migrate, VERSION } from "./migrations.ts";
import { FORMAT, type Kind, type Save } from "./save.ts";

export interface Unreadable {
  ok: false;
  reason: string;
}

export type Parsed<Game = unknown> = { ok: true; save: Save<Game> } | Unreadable;

const id = whole(0, Number.MAX_SAFE_INTEGER);
const entry = v.object({
  id,
  part: text,
  prose: v.optional(text),
  move: v.optional(v.custom<{ type: string }>((move) => v.is(v.object({ type: text }), move))),
  lines: v.optional(lines),
});
const steps = v.array(
  v.object({
    changes: v.array(v.object({ path: v.array(text), value: v.unknown() })),
    entry: v.nullable(entry),
    after: id,
    drafts,
  }),
);
const format = v.literal(FORMAT);
const header = v.object({ format, version: whole(1, Infinity) });
const envelope = v.object({
  ...header.entries,
  id: v.custom<string>((name) => typeof name === "string" && /^[\w-]{1,64}$/.test(name)),
  kind: v.picklist(GAME_IDS),
  title: text,
  updated: v.custom<string>((time) => typeof time === "string" && !Number.isNaN(Date.parse(time))),
  game: v.unknown(),
  journal: v.array(entry),
  lastEntry: id,
  writing: v.nullable(id),
  drafts,
  undo: steps,
  redo: steps,
});

export const unreadable = (reason: string): Unreadable => ({ ok: false, reason });

export const NEWER =
  "It was saved by a newer version of this site. Reload to update, then try again.";

const damagedAt = (where: string | null) =>
  unreadable(`It is damaged: “${where}” is missing or wrong.`);

/** Whether every snapshot that undo and redo can reach has the game's shape. */
function historyHolds<Game>(save: Save<Game>, kind: Kind<Game>): boolean {
  try {
    // Throws on data nested too deeply to be stored again.
    JSON.stringify(save);
    for (const stack of [save.undo, save.redo])
      stack.reduceRight(
        (game, step) => v.parse(kind.shape, withChanges(game, step.changes)),
        save.game,
      );
    return true;
  } catch {
    return false;
  }
}

/** Checks a save's shape, not its legality, after bringing it up to the current version. */
export function parseSave<Game>(data: unknown, kinds: Kind<Game>[]): Parsed<Game> {
  if (!v.is(v.object({ format }), data)) return unreadable("It is not a Two Midnights save.");
  if (!v.is(header, data)) return damagedAt("version");
  if (data.version > VERSION) return unreadable(NEWER);
  const outer = v.safeParse(envelope, migrate(data, data.version), { abortEarly: true });
  if (!outer.success) return damagedAt(v.getDotPath(outer.issues[0]));
  const kind = kinds.find(({ id }) => id === outer.output.kind);
  if (!kind) return unreadable(`It is a game of ${GAMES[outer.output.kind].name}.`);
  const game = v.safeParse(kind.shape, outer.output.game, { abortEarly: true });
  if (!game.success) return damagedAt(v.getDotPath(game.issues[0]) ?? "game");
  const save = { ...outer.output, game: game.output };
  return historyHolds(save, kind) ? { ok: true, save } : damagedAt("undo");
}

export function parseStored<Game>(text: string, kinds: Kind<Game>[]): Parsed<Game> {
  try {
    return parseSave(JSON.parse(text), kinds);
  } catch {
    return unreadable("It is damaged: its text is cut off or garbled.");
  }
}
