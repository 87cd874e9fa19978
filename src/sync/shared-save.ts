import * as Y from "yjs";
import {
  FORMAT,
  now,
  UNSAVED_ID,
  VERSION,
  type GameFormat,
  type JournalEntryData,
  type Save,
} from "#saves/save.ts";
import { createCommitGraph, pathTo, type CommitNode } from "./commit-graph.ts";
import { diffTo, EMPTY_SNAPSHOT, type Commit } from "./commits.ts";
import { randomHex, type RandomBelow } from "./invitation.ts";
import { createPassages } from "./passages.ts";
import { draftsAfter, headChange, type HeadChange } from "./reconcile.ts";

/** Each new entry's id leaps ahead by up to this much, so that two devices do not pick the same. */
const ID_LEAP = 2 ** 23;

export interface SharedSaveOptions<Game> {
  kind: GameFormat<Game>;
  device: string;
  below: RandomBelow;
  /** The save that was stored together with the document. */
  save?: Save<Game>;
  onStep(id: string): void;
  /** The line has changed by another device's doing. */
  onTurn(turn: HeadChange): void;
}

function withoutRepeats(journal: JournalEntryData[]): JournalEntryData[] {
  const seen = new Set<number>();
  return journal.filter(({ id }) => !seen.has(id) && seen.add(id));
}

/** A shared document, read and edited as an ordinary save. */
export function createSharedSave<Game>(doc: Y.Doc, options: SharedSaveOptions<Game>) {
  const { kind, device, below } = options;
  const steps = createCommitGraph(doc, kind);
  const passages = createPassages(doc);
  let own: Pick<Save, "drafts" | "writing"> = options.save ?? { drafts: {}, writing: null };
  let tip = steps.tip();
  let save: Save<Game> | undefined;
  let stale = true;
  doc.on("update", () => (stale = true));

  function saveAt({ position }: CommitNode): Save<Game> {
    const { title, undo, redo } = position ?? EMPTY_SNAPSHOT;
    const game = position?.game as Game;
    const journal = passages
      .journalAt(position ?? EMPTY_SNAPSHOT, kind.partOf(game))
      // A table that was stored with version 2 of the save format has headings in place of ids.
      .map((entry) => {
        const part = kind.migratePart(entry.part);
        return part === entry.part ? entry : { ...entry, part };
      });
    const lastEntry = journal.reduce((highest, { id }) => Math.max(highest, id), 0);
    const writing = journal.some(({ id }) => id === own.writing) ? own.writing : null;
    const stamp = { format: FORMAT, version: VERSION, id: UNSAVED_ID, updated: now() } as const;
    const { drafts } = own;
    return {
      ...stamp,
      kind: kind.id,
      title,
      game,
      journal,
      lastEntry,
      writing,
      drafts,
      undo,
      redo,
    };
  }

  /** The game as it stands, once there is one. */
  function read(): Save<Game> | undefined {
    if (!stale) return save;
    stale = false;
    const reached = steps.tip();
    if (!reached) return save;
    const turn = reached === tip ? null : headChange(tip, reached);
    if (turn) own = { writing: own.writing, drafts: draftsAfter(turn, device, own.drafts) };
    tip = reached;
    save = saveAt(reached);
    if (turn) options.onTurn(turn);
    return save;
  }

  function step(before: JournalEntryData[], edited: Save<Game>, extras: Partial<Commit>): void {
    // A passage that was edited while it was being undone is still there when it is redone.
    const after = { ...edited, journal: withoutRepeats(edited.journal) };
    const from = tip?.position ?? EMPTY_SNAPSHOT;
    const id = randomHex(6, below);
    doc.transact(() => {
      const withdrawn = passages.withdrawals(from, before, after.journal);
      passages.write(before, after.journal, true);
      const difference = diffTo(after, from);
      steps.add(id, { after: tip?.id ?? null, by: device, ...difference, withdrawn, ...extras });
    });
    const reached = steps.tip();
    if (reached?.id === id) tip = reached;
    options.onStep(id);
  }

  return {
    read,
    line: () => pathTo(steps.tip()),
    markHeard: steps.markHeard,
    /** Lays a game on a table that has none. */
    begin(first: Save<Game>, seats?: string[]) {
      if (read()) return;
      own = first;
      step([], first, { drafts: first.drafts, seats });
    },
    /** Shares whatever an edit of the save does: a move, an undo, a redo or some writing. */
    edit(change: (save: Save<Game>) => Save<Game>, move?: { type: string }) {
      const current = read();
      if (!current) return;
      const before = { ...current, lastEntry: current.lastEntry + below(ID_LEAP) };
      const after = change(before);
      if (after === before) return;
      own = after;
      stale = true;
      if (after.undo !== before.undo) return step(before.journal, after, { move });
      if (after.journal === before.journal) return;
      const added = () => Y.getState(doc.store, doc.clientID);
      doc.transact(() => {
        const addedBefore = added();
        passages.write(before.journal, after.journal, false);
        // A state vector counts only additions, and rubbing out must show in it too.
        if (added() === addedBefore) doc.getMap("erasers").set(`${doc.clientID}`, true);
      });
    },
  };
}
