import * as v from "valibot";
import * as Y from "yjs";
import { drafts, texts } from "#saves/format/shapes.ts";
import { editProse } from "#saves/journal/journal.ts";
import {
  FORMAT,
  now,
  UNSAVED_ID,
  VERSION,
  type GameFormat,
  type JournalEntryData,
  type Save,
  type UndoRecord,
} from "#saves/save.ts";
import type { CommitGraph, CommitNode } from "./commit-graph.ts";
import { diffTo, EMPTY_SNAPSHOT, withoutProse, type Commit, type Snapshot } from "./commits.ts";
import { randomHex, type RandomBelow } from "./invitation.ts";
import { createSharedManuscript } from "./manuscript.ts";
import { createPassages } from "./passages.ts";
import { headChange } from "./reconcile.ts";
import type { StoredHead } from "./stored-table.ts";

/** Each new entry's id leaps ahead by up to this much, so that two devices do not pick the same. */
const ID_LEAP = 2 ** 23;
const TIME_DIGITS = 9;

/** What a game begins with besides its save: half-typed forms, and the ids of its seats in order. */
const beginningShape = v.object({ drafts: v.optional(drafts), seats: v.optional(texts) });

export interface SharedSaveOptions<Game> {
  format: GameFormat<Game>;
  randomBelow: RandomBelow;
  now(): number;
  /** The words of a passage have changed, here or on another device. */
  onText(id: number, isLocal: boolean): void;
}

type Author = Pick<Commit, "by" | "seat" | "apart" | "origin" | "move">;

/** A passage that was edited while its move was being undone is still in the journal, and Redo must not add it again. */
function withoutPassagesInJournal(redo: UndoRecord[], journal: JournalEntryData[]): UndoRecord[] {
  return redo.map((record) => {
    const { told, ...rest } = record;
    return told && journal.some(({ id }) => id === told.id) ? rest : record;
  });
}

/** The game at one head of the commit graph, with its prose, read and edited as an ordinary save. */
export function createSharedSave<Game>(
  doc: Y.Doc,
  graph: CommitGraph,
  options: SharedSaveOptions<Game>,
) {
  const { format, randomBelow } = options;
  const beginnings = doc.getMap("beginnings");
  /** Holds `title` once somebody has renamed the game. */
  const names = doc.getMap("names");
  let head: CommitNode | undefined;
  let snapshot = EMPTY_SNAPSHOT;
  let root = "";
  /** The ids of the head and its ancestors. */
  const branch = new Set<string>();
  let own: Pick<Save, "drafts" | "writing"> = { drafts: {}, writing: null };
  let save: Save<Game> | undefined;
  let uncommitted: number[] = [];
  let isStale = true;
  const retyped = new Set<number>();

  const passages = createPassages(doc, format, {
    onPlacing: () => (isStale = true),
    onText(id, isLocal) {
      retyped.add(id);
      options.onText(id, isLocal);
    },
  });
  const manuscript = createSharedManuscript(doc);
  names.observe(() => (isStale = true));

  function titleOf({ title }: Snapshot): string {
    const renamed = names.get("title");
    return typeof renamed === "string" ? renamed : title;
  }

  function saveOf(from: Snapshot, journal: JournalEntryData[]): Save<Game> {
    return {
      format: FORMAT,
      version: VERSION,
      id: UNSAVED_ID,
      updated: now(),
      kind: format.id,
      title: titleOf(from),
      game: from.game as Game,
      journal,
      lastEntry: journal.reduce((highest, { id }) => Math.max(highest, id), 0),
      writing: journal.findLast(({ id }) => id === own.writing)?.id ?? null,
      drafts: own.drafts,
      undo: from.undo,
      redo: from.redo,
      manuscript: manuscript.read(),
    };
  }

  /** The save with one passage's new words. Undefined if they may change which passages show. */
  function withNewWords(current: Save<Game>, id: number): Save<Game> | undefined {
    if (id in snapshot.withdrawn) return undefined;
    const edited = editProse(current, id, passages.wordsOf(id));
    return edited === current ? undefined : edited;
  }

  /** The game as it stands, once there is one. A key replaces one entry, and rebuilds nothing. */
  function read(): Save<Game> | undefined {
    if (!head) return undefined;
    for (const id of retyped) save &&= withNewWords(save, id);
    retyped.clear();
    if (!save || isStale) {
      const story = passages.journalAt(snapshot, branch);
      uncommitted = story.uncommitted;
      save = saveOf(snapshot, story.journal);
      isStale = false;
    }
    if (save.drafts !== own.drafts) save = { ...save, drafts: own.drafts };
    if (save.manuscript !== manuscript.read()) save = { ...save, manuscript: manuscript.read() };
    return save;
  }

  /** Returns false, and stays where it is, if the commit is invalid. */
  function moveTo(node: CommitNode): boolean {
    const reached = graph.snapshotOf(node);
    if (!reached) return false;
    const { left, joined } = headChange(head, node);
    for (const { id } of left) branch.delete(id);
    for (const { id } of joined) branch.add(id);
    if (joined[0] && !joined[0].parent) root = joined[0].id;
    [head, snapshot, isStale] = [node, reached, true];
    return true;
  }

  const newCommitId = () =>
    Math.floor(options.now()).toString(36).padStart(TIME_DIGITS, "0") + randomHex(3, randomBelow);

  function commit(before: Save<Game>, edited: Save<Game>, author: Author): CommitNode | undefined {
    const id = newCommitId();
    const after = { ...edited, redo: withoutPassagesInJournal(edited.redo, edited.journal) };
    const node = doc.transact(() => {
      const withdrawn = passages.withdrawals(snapshot, before.journal, after.journal);
      passages.write(before.journal, after.journal, id, true);
      graph.addCommit(id, { ...author, ...diffTo(after, snapshot), withdrawn });
      return graph.addId(id, head?.id);
    });
    return moveTo(node) ? node : undefined;
  }

  function writeProse(before: JournalEntryData[], after: JournalEntryData[], at: CommitNode): void {
    const clock = () => Y.getState(doc.store, doc.clientID);
    doc.transact((transaction) => {
      const clockBefore = clock();
      passages.write(before, after, at.id, false);
      // A state vector counts only insertions, and peers must be able to see that a deletion is missing.
      if (clock() === clockBefore && transaction.changed.size)
        doc.getMap("erasers").set(`${doc.clientID}`, true);
    });
  }

  return {
    read,
    moveTo,
    head: () => head,
    isOnBranch: (id: string | null) => id !== null && branch.has(id),
    carryOver: (id: number) => head && passages.carryOver(id, head.id),
    wordsOf: passages.wordsOf,
    rename: (title: string) => void names.set("title", title),

    beginning() {
      const beginning = beginnings.get(root);
      return v.is(beginningShape, beginning) ? beginning : {};
    },

    setOwn(fields: Partial<typeof own>) {
      if (fields.writing !== undefined && fields.writing !== own.writing) isStale = true;
      own = {
        drafts: fields.drafts ?? own.drafts,
        writing: fields.writing === undefined ? own.writing : fields.writing,
      };
    },

    /** The game on another branch, without going there. */
    saveAt(node: CommitNode): Save<Game> | undefined {
      const other = graph.snapshotOf(node);
      const ids = new Set(headChange(undefined, node).joined.map(({ id }) => id));
      return other
        ? { ...saveOf(other, passages.journalAt(other, ids).journal), drafts: {} }
        : undefined;
    },

    /** Makes the first commit, which is a checkpoint of a whole game. */
    begin(first: Save<Game>, seats?: string[]): CommitNode {
      const id = newCommitId();
      const { title, game, undo, redo, journal } = first;
      const whole: Snapshot = {
        title,
        game,
        undo,
        redo,
        journal: journal.map(withoutProse),
        withdrawn: {},
      };
      const node = doc.transact(() => {
        passages.write([], journal, id, true);
        manuscript.write(first.manuscript);
        beginnings.set(id, { drafts: first.drafts, ...(seats && { seats }) });
        graph.receive({ checkpoint: [id, JSON.stringify(whole)] });
        return graph.addId(id, undefined);
      });
      own = { drafts: first.drafts, writing: first.writing };
      moveTo(node);
      return node;
    },

    /** Shares what an edit of the save does. A move, an undo or a redo makes a commit, which is returned. */
    edit(change: (save: Save<Game>) => Save<Game>, author: Author): CommitNode | undefined {
      const current = read();
      if (!current || !head) return undefined;
      const before = { ...current, lastEntry: current.lastEntry + randomBelow(ID_LEAP) };
      const after = change(before);
      if (after === before) return undefined;
      if (after.writing !== current.writing) isStale = true;
      own = { drafts: after.drafts, writing: after.writing };
      if (after.undo !== before.undo) return commit(before, after, author);
      if (after.title !== before.title) names.set("title", after.title);
      if (after.journal !== before.journal) writeProse(before.journal, after.journal, head);
      manuscript.write(after.manuscript);
      return undefined;
    },

    /** What it takes to get the head's snapshot back from the save that `read` returns. */
    stored(): StoredHead | undefined {
      read();
      return (
        head && { id: head.id, title: snapshot.title, withdrawn: snapshot.withdrawn, uncommitted }
      );
    },

    /** The stored save is this device's checkpoint, so the stored table holds no second copy of the game. */
    restore(
      { id, title, withdrawn, uncommitted }: StoredHead,
      { game, journal, undo, redo }: Save<Game>,
    ) {
      const node = graph.find(id);
      if (!node) throw new RangeError("The stored table does not have its own head.");
      const committed = journal.filter((_, at) => !uncommitted.includes(at)).map(withoutProse);
      graph.restore(node, { title, game, journal: committed, undo, redo, withdrawn });
      moveTo(node);
    },
  };
}
