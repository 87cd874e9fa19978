import { restoreForm } from "#saves/drafts.ts";
import { CORRECTION } from "#saves/journal/journal.ts";
import { makeMove } from "#saves/journal/undo.ts";
import type { GameDefinition, JournalEntryData, Save } from "#saves/save.ts";
import { commitOf, type CommitNode } from "./commit-graph.ts";
import type { Commit } from "./commits.ts";
import {
  decisionOf,
  isSameMove,
  madeBy,
  textOf,
  typedTextOf,
  undoneBy,
  type DecisionOf,
  type HeadChange,
} from "./reconcile.ts";
import type { TableNotice } from "./stored-table.ts";

interface Options<Game, Move> {
  definition: GameDefinition<Game, Move>;
  decisionOf?: DecisionOf<Move>;
  /** The commits that this device's player has seen as their own moves. */
  own: Set<CommitNode>;
  /** The journal as it stood before the head changed. */
  oldJournal: JournalEntryData[];
  edit(change: (save: Save<Game>) => Save<Game>, move?: Move, origin?: string): void;
  notify(notice: TableNotice): void;
}

/** A first commit is a checkpoint only, and so is left out. */
const withCommits = (nodes: CommitNode[]) =>
  nodes.flatMap((node) => {
    const commit = commitOf(node);
    return commit ? [{ node, commit, origin: commit.origin ?? node.id }] : [];
  });

/**
 * Deals with this device's moves that crossed with others, once its head has left them. Each is made
 * again on top if it can be. If not, its player is told, and its form gets its words back.
 */
export function settleCrossing<Game, Move extends { type: string }>(
  change: HeadChange,
  options: Options<Game, Move>,
): void {
  const { definition, own, oldJournal, edit, notify } = options;
  const left = withCommits(change.left);
  /** The joined commits that are not simply a left one again. */
  let crossed = withCommits(change.joined);
  const unmatched = left.filter(({ node, commit, origin }) => {
    const twin = crossed.find(
      (other) => other.origin === origin || isSameMove(other.commit, commit),
    );
    crossed = crossed.filter((other) => other !== twin);
    if (twin && own.has(node)) own.add(twin.node);
    return !twin;
  });
  const decided = new Set(crossed.map(({ commit }) => decisionOf(commit, options.decisionOf)));

  function makeAgain(commit: Commit, origin: string): boolean {
    const [move, record] = [commit.move as Move | undefined, madeBy(commit)];
    if (!move || !record || decided.has(decisionOf(commit, options.decisionOf))) return false;
    let isMade = false;
    edit(
      (save) => {
        const isSamePart = !record.entry || record.entry.part === definition.partOf(save.game);
        if (!isSamePart && move.type !== CORRECTION) return save;
        const form = {
          form: record.form,
          prose: record.told?.prose,
          question: (record.told ?? record.entry)?.question,
        };
        const again = makeMove(definition, { ...save, drafts: record.drafts }, move, form);
        isMade = again.played.ok;
        if (!isMade) return save;
        // Whatever has been typed since stays in its field, and after the move in the story.
        const at = oldJournal.findLastIndex(({ id }) => id === record.entry?.id);
        const later = new Set(at < 0 ? [] : oldJournal.slice(at + 1).map(({ id }) => id));
        const follows = ({ id, lines }: JournalEntryData) => !lines && later.has(id);
        const all = again.save.journal;
        const journal = [...all.filter((entry) => !follows(entry)), ...all.filter(follows)];
        return { ...again.save, journal, drafts: save.drafts, writing: save.writing };
      },
      move,
      origin,
    );
    return isMade;
  }

  for (const { node, commit, origin } of unmatched) {
    if (!own.has(node) || makeAgain(commit, origin)) continue;
    const [made, undone] = [madeBy(commit), undoneBy(commit)];
    if (made)
      edit((save) => ({ ...save, drafts: restoreForm(save.drafts, made.form, made.drafts) }));
    notify({
      type: "crossed",
      isUndo: !!undone,
      move: textOf((made ?? undone)?.entry),
      words: typedTextOf(made),
    });
  }
}
