import { clearForm, restoreForm, splitDrafts, type Drafts } from "#saves/drafts.ts";
import { CORRECTION } from "#saves/journal/journal.ts";
import { makeMove, recordMove } from "#saves/journal/undo.ts";
import {
  stableJson,
  type GameDefinition,
  type JournalEntryData,
  type Save,
  type UndoRecord,
} from "#saves/save.ts";
import { commitOf, type CommitNode } from "./commit-graph.ts";
import type { Commit } from "./commits.ts";

/** The commits that a device leaves and joins when its head changes, each oldest first. */
export interface HeadChange {
  left: CommitNode[];
  joined: CommitNode[];
}

export function headChange(from: CommitNode | undefined, to: CommitNode | undefined): HeadChange {
  const change: HeadChange = { left: [], joined: [] };
  let [old, next] = [from, to];
  while (old !== next)
    if (old && old.depth >= (next?.depth ?? 0)) {
      change.left.push(old);
      old = old.parent;
    } else if (next) {
      change.joined.push(next);
      next = next.parent;
    }
  return { left: change.left.reverse(), joined: change.joined.reverse() };
}

/** The move that a commit made or redid, as the save's history holds it. */
export const madeBy = (commit: Commit | null): UndoRecord | undefined => commit?.undo.added.at(-1);

/** The move that a commit undid. */
export const undoneBy = (commit: Commit | null): UndoRecord | undefined =>
  commit && !commit.undo.added.length ? commit.redo.added.at(-1) : undefined;

export const textOf = (entry: JournalEntryData | null | undefined): string =>
  entry?.lines?.map(({ text }) => text).join(" ") ?? "";

/** What a player typed for a move. */
export function typedTextOf(record: UndoRecord | undefined): string[] {
  const { told, entry, drafts = {} } = record ?? {};
  const typed = Object.values(drafts).filter(
    (text) => /\p{L}/u.test(text) && textOf(entry).includes(text),
  );
  return [...new Set([...typed, told?.prose ?? ""].map((text) => text.trim()))].filter(Boolean);
}

/** Whether two commits make the same move with the same words, or undo the same move. */
export function isSameMove(a: Commit, b: Commit): boolean {
  const signature = (commit: Commit) =>
    stableJson([
      commit.move ?? madeBy(commit)?.entry?.move,
      typedTextOf(madeBy(commit)),
      undoneBy(commit)?.entry?.id,
    ]);
  return signature(a) === signature(b);
}

/**
 * Names the decision that a move answers, if it is not the step that the game waits for. Moves that
 * cross both stand unless they answer the same one. Two players' purchases are two decisions.
 */
export type DecisionOf<Move> = (move: Move) => string | undefined;

export function decisionOf<Move>({ move }: Commit, ofGame?: DecisionOf<Move>): string {
  if (move?.type === CORRECTION) return stableJson([move.group, move.label]);
  return (move && ofGame?.(move as Move)) ?? "step";
}

/** Whether this device made the move with this entry. It looks back no further than Undo can. */
function isOwnMove(entry: number, before: CommitNode, device: string): boolean {
  let node = before.parent;
  for (let looked = 0; node && looked < 200; looked++, node = node.parent) {
    const commit = node.json?.includes(`${entry}`) ? commitOf(node) : null;
    if (commit?.by === device && madeBy(commit)?.entry?.id === entry) return true;
  }
  return false;
}

/**
 * Drafts belong to one device. A form gets its words back when another device undoes its move, and
 * gives them up again when that move is redone.
 */
export function draftsAfter(joined: CommitNode[], device: string, before: Drafts): Drafts {
  let drafts = before;
  for (const node of joined) {
    const commit = commitOf(node);
    const [made, undone] = [madeBy(commit), undoneBy(commit)];
    const isTypedHere = ({ form, drafts: typed }: UndoRecord) =>
      Object.keys(typed).length > 0 &&
      stableJson(splitDrafts(drafts, form)[0]) === stableJson(typed);
    if (made?.form && isTypedHere(made)) drafts = clearForm(drafts, made.form);
    if (undone?.entry && commit?.by !== device && isOwnMove(undone.entry.id, node, device))
      drafts = restoreForm(drafts, undone.form, undone.drafts);
  }
  return drafts;
}

/** The entries of one save that another does not have. */
export function entriesOnlyIn(save: Save, other: Save): JournalEntryData[] {
  const shared = new Set(other.journal.map(({ id }) => id));
  return save.journal.filter(({ id }) => !shared.has(id));
}

/** Sets the game as it is on another branch, and tells that branch's story, as one move that can be undone. */
export function adoptBranch<Game, Move extends { type: string }>(
  definition: GameDefinition<Game, Move>,
  save: Save<Game>,
  branch: Save<Game>,
): Save<Game> {
  const missing = definition.missingMove?.(branch.game, save.game);
  const made = missing && makeMove(definition, branch, missing as Move);
  if (made?.played.ok) return adoptBranch(definition, save, made.save);
  const entries = entriesOnlyIn(branch, save);
  const lines = [
    { text: "The table goes on from what was played on another device." },
    ...entries.flatMap(({ lines = [] }) => lines),
  ];
  const prose = entries.flatMap(({ prose }) => prose || []).join("\n\n");
  const result = { ok: true as const, game: branch.game, lines, events: [] };
  return recordMove(definition, save, { type: "adopt-branch" } as Move, result, { prose });
}
