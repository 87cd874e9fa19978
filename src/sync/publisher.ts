import * as Y from "yjs";
import type { CommitGraph, CommitNode } from "./commit-graph.ts";
import { encodeUpdate, MOST_PARTS, PART_BYTES, type Update } from "./messages.ts";
import type { Outbox } from "./outbox.ts";
import { covers, vectorOf, type RetainedIndex } from "./retained.ts";

/** A room is compacted once it holds this much more than twice its checkpoint. */
const SLACK_BYTES = 150_000;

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
 * Publishes this device's changes as retained pages, so that the room alone is enough to join from:
 * it holds a checkpoint, and the pages written since. A page is rewritten until it is full.
 */
export function createPublisher({ doc, graph, retained, outbox, sender, retain }: Options) {
  let unpublished: Update[] = [];
  let page = 0;
  let openPage: Update | null = null;
  /** A checkpoint on its way, and the retained messages that it makes unnecessary. */
  let compaction: { page: number; replaces: RetainedIndex["topics"] } | null = null;
  let mayHaveGrown = false;
  let isTooLarge = false;

  const isUploading = () =>
    outbox.has((packet, priority) => packet.retain && priority !== "erasure");

  function startPage(update: Update): void {
    const body = encodeUpdate(update);
    isTooLarge = body.length > MOST_PARTS * PART_BYTES;
    openPage = body.length < PART_BYTES && !update.checkpoint ? update : null;
    if (!isTooLarge) retain(++page, body);
  }

  function publishCheckpoint(head: CommitNode): void {
    startPage({
      yjs: Y.encodeStateAsUpdate(doc),
      commits: [],
      checkpoint: graph.checkpointOf(head),
    });
    compaction = isTooLarge ? null : { page, replaces: new Map(retained.topics) };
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
      mayHaveGrown = true;
      const longer = openPage && merged([openPage, changes]);
      const body = longer && encodeUpdate(longer);
      if (!body || body.length > PART_BYTES) return startPage(changes);
      openPage = longer;
      retain(page, body);
    },

    /** Publishes what the room lacks, which is nothing after an ordinary reconnection. */
    refill(head: CommitNode | undefined) {
      const commits = head ? missingCommits(head) : [];
      if (!commits) return head && publishCheckpoint(head);
      const held = retained.vector();
      unpublished = [];
      if (!commits.length && covers(held, vectorOf(doc))) return;
      startPage({ yjs: Y.encodeStateAsUpdate(doc, Y.encodeStateVector(held)), commits });
      mayHaveGrown = true;
    },

    /**
     * Replaces the room's pages with a checkpoint when they have outgrown the last one. The checkpoints
     * get rarer as they get larger, so their cost for each move stays the same.
     */
    compact(head: CommitNode) {
      if (isUploading()) return;
      if (compaction && retained.hasPage(sender, compaction.page)) {
        const unchanged = [...compaction.replaces].filter(
          ([topic, message]) => retained.topics.get(topic) === message,
        );
        const erasures = unchanged.map(([topic]) => ({
          topic,
          payload: new Uint8Array(),
          retain: true,
        }));
        outbox.add(erasures, "erasure");
      }
      compaction = null;
      if (!mayHaveGrown || outbox.has((_, priority) => priority === "erasure")) return;
      if (retained.isCompacting()) return;
      mayHaveGrown = false;
      if (retained.totalBytes() > 2 * retained.largestCheckpoint() + SLACK_BYTES)
        publishCheckpoint(head);
    },
  };
}
