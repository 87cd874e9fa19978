import * as Y from "yjs";
import type { CommitGraph, CommitNode } from "./commit-graph.ts";
import { encodeUpdate, MOST_PARTS, PART_BYTES, type Update } from "./messages.ts";
import type { Outbox } from "./outbox.ts";
import { covers, vectorOf, type RetainedIndex } from "./retained.ts";

/** A room is compacted once it holds this much besides its checkpoint. */
const SLACK_BYTES = 150_000;
const NO_CHANGES = Y.mergeUpdates([]);

interface Options {
  doc: Y.Doc;
  graph: CommitGraph;
  retained: RetainedIndex;
  outbox: Outbox;
  /** This device's name in the room's topics. */
  sender: string;
  /** Puts a page in the outbox. */
  retain(page: number, body: Uint8Array): void;
}

const merged = (updates: Update[]): Update => ({
  yjs: Y.mergeUpdates(updates.map(({ yjs }) => yjs)),
  commits: updates.flatMap(({ commits }) => commits),
});

/**
 * What a document has that some updates lack. Yjs's own difference repeats every deletion ever made,
 * and so grows with the game. A copy that is brought up to date reports only what was new to it.
 */
function changesBeyond(updates: Uint8Array[], doc: Y.Doc): Uint8Array {
  const copy = new Y.Doc();
  copy.transact(() => updates.forEach((update) => Y.applyUpdate(copy, update)));
  const difference = Y.encodeStateAsUpdate(doc, Y.encodeStateVector(copy));
  // The copy would not report changes that are still waiting for earlier ones.
  if (doc.store.pendingStructs ?? doc.store.pendingDs) return difference;
  let changes: Uint8Array = NO_CHANGES;
  copy.on("update", (update: Uint8Array) => (changes = update));
  Y.applyUpdate(copy, difference);
  return changes;
}

/**
 * Publishes this device's changes as retained pages, so that the room alone is enough to join from:
 * it holds a checkpoint, and the pages written since. A page is rewritten until it is full.
 */
export function createPublisher({ doc, graph, retained, outbox, sender, retain }: Options) {
  let unpublished: Update[] = [];
  let page = 0;
  let openPage: Update | null = null;
  /** A checkpoint on its way, and the retained messages that it makes unnecessary. */
  let compaction: { pages: number[]; replaces: RetainedIndex["topics"] } | null = null;
  let isTooLarge = false;

  const isUploading = () =>
    outbox.has((packet, priority) => packet.retain && priority !== "erasure");

  function startPage(update: Update): number {
    const body = encodeUpdate(update);
    isTooLarge = body.length > MOST_PARTS * PART_BYTES;
    openPage = body.length < PART_BYTES ? update : null;
    if (!isTooLarge) retain(page + 1, body);
    return ++page;
  }

  /** A segment and a tip that bring the room's checkpoint up to the head, if it has one on this branch. */
  function nextPieces(head: CommitNode): Update[] | null {
    const journals = retained.journals();
    let base: CommitNode | undefined = head;
    while (base && !journals.has(base.id)) base = base.parent;
    const pieces = base && graph.piecesOf(head, base.id);
    if (!pieces) return null;
    return [
      { yjs: changesBeyond(retained.sealedUpdates(), doc), commits: [], segment: pieces.segment },
      { yjs: NO_CHANGES, commits: [], tip: pieces.tip },
    ];
  }

  /**
   * Sends only what the room's sealed pages lack, so a move costs the same however long the game is.
   * They are all replaced only when most of what they hold has since been deleted.
   */
  function publishCheckpoint(head: CommitNode): void {
    const checkpoint = graph.checkpointOf(head);
    const whole = { yjs: Y.encodeStateAsUpdate(doc), commits: [], checkpoint };
    const isWasteful = retained.sealedBytes() > 2 * encodeUpdate(whole).length + SLACK_BYTES;
    const pieces = isWasteful ? null : nextPieces(head);
    const updates: Update[] = pieces ?? [whole];
    const replaces = [...retained.topics].filter(([topic]) => !pieces || !retained.isSealed(topic));
    for (const update of updates) graph.receive(update);
    compaction = { pages: updates.map(startPage), replaces: new Map(replaces) };
    openPage = null;
    unpublished = [];
  }

  /** The commits that the room lacks between a checkpoint and the head. Null if they are not all here. */
  function missingCommits(head: CommitNode): Update["commits"] | null {
    const [commits, checkpoints] = [retained.commits(), retained.checkpoints()];
    const missing: Update["commits"] = [];
    for (let node: CommitNode | undefined = head; node; node = node.parent) {
      if (checkpoints.has(node.id)) return missing;
      if (commits.has(node.id)) continue;
      if (!node.json) return null;
      missing.push([node.id, node.json]);
    }
    return null;
  }

  return {
    add: (update: Update) => void unpublished.push(update),
    isTooLarge: () => isTooLarge,
    isUploading,
    /** Whether the relay has every change made here. */
    isDone: () => !unpublished.length && !isUploading(),

    connected() {
      openPage = null;
      compaction = null;
    },

    publishChanges() {
      if (!unpublished.length) return;
      const changes = merged(unpublished);
      unpublished = [];
      const longer = openPage && merged([openPage, changes]);
      const body = longer && encodeUpdate(longer);
      if (!body || body.length > PART_BYTES) return void startPage(changes);
      openPage = longer;
      retain(page, body);
    },

    /** Publishes what the room lacks, which is nothing after an ordinary reconnection. */
    refill(head: CommitNode | undefined) {
      const commits = head ? missingCommits(head) : [];
      if (!commits) return head && publishCheckpoint(head);
      unpublished = [];
      if (commits.length || !covers(retained.vector(), vectorOf(doc)))
        startPage({ yjs: changesBeyond(retained.updates(), doc), commits });
    },

    /** Whether the room's pages should give way to a checkpoint, and this device is free to send one. */
    mayCompact: () =>
      !compaction &&
      !isTooLarge &&
      !outbox.has((_, priority) => priority !== "short") &&
      retained.looseBytes() > SLACK_BYTES,
    compact: publishCheckpoint,

    /** Erases what a checkpoint replaces, once the room holds all of it. */
    finishCompaction() {
      if (compaction?.pages.every((page) => retained.hasPage(sender, page))) {
        const erasures = [...compaction.replaces]
          .filter(([topic, message]) => retained.topics.get(topic) === message)
          .map(([topic]) => ({ topic, payload: new Uint8Array(), retain: true }));
        outbox.add(erasures, "erasure");
      } else if (isUploading()) return;
      compaction = null;
    },
  };
}
