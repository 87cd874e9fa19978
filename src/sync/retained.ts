import * as Y from "yjs";
import type { Update } from "./messages.ts";

/** How many changes of each author a document holds. */
export type StateVector = Map<number, number>;

export const vectorOf = (doc: Y.Doc): StateVector => Y.decodeStateVector(Y.encodeStateVector(doc));

export const covers = (ours: StateVector, theirs: StateVector): boolean =>
  [...theirs].every(([author, clock]) => (ours.get(author) ?? 0) >= clock);

/** One retained `update` message. */
interface Page {
  /** The range of each author's changes to the document. */
  runs: { author: number; start: number; end: number }[];
  commits: string[];
  checkpoint?: string;
  /** Its size, if it holds a checkpoint. */
  checkpointBytes: number;
}

/** An update can skip some of an author's changes, if its sender had not received them. */
function runsIn(yjs: Uint8Array): Page["runs"] {
  const runs: Page["runs"] = [];
  for (const struct of Y.decodeUpdate(yjs).structs) {
    if (struct instanceof Y.Skip) continue;
    const { client: author, clock: start } = struct.id;
    const last = runs.at(-1);
    if (last?.author === author && last.end === start) last.end += struct.length;
    else runs.push({ author, start, end: start + struct.length });
  }
  return runs;
}

/** A retained topic ends in `<sender>-<page>-<part>`. */
const pageNameOf = (topic: string) =>
  topic.slice(topic.lastIndexOf("/") + 1, topic.lastIndexOf("-"));

/** A compaction is taken to be over when no checkpoint or erasure has come for this long. */
const COMPACTION_MS = 1000;

/** What the relay retains for the room, as far as it has shown on this connection. */
export function createRetainedIndex(now: () => number) {
  /** The object for a topic is replaced whenever its message is. */
  const topics = new Map<string, { bytes: number }>();
  const pages = new Map<string, Page>();
  let compactedAt = -Infinity;

  return {
    topics,

    sawPacket(topic: string, bytes: number) {
      if (bytes) return void topics.set(topic, { bytes });
      compactedAt = now();
      topics.delete(topic);
      pages.delete(pageNameOf(topic));
    },

    sawPage(sender: string, page: number, { yjs, commits, checkpoint }: Update) {
      if (checkpoint) compactedAt = now();
      pages.set(`${sender}-${page}`, {
        runs: runsIn(yjs),
        commits: commits.map(([id]) => id),
        checkpoint: checkpoint?.[0],
        checkpointBytes: checkpoint ? yjs.length + checkpoint[1].length : 0,
      });
    },

    /** Whether all the parts of this topic's page are still retained. One may be erased while the rest arrive. */
    hasAllParts(topic: string, parts: number) {
      const start = topic.slice(0, topic.lastIndexOf("-"));
      return [...Array(parts).keys()].every((part) => topics.has(`${start}-${part}`));
    },

    /** Until a compaction is over, the room holds both the new checkpoint and what it replaces. */
    isCompacting: () => now() - compactedAt < COMPACTION_MS,
    hasPage: (sender: string, page: number) => pages.has(`${sender}-${page}`),
    hasCommit: (id: string) =>
      [...pages.values()].some((page) => page.checkpoint === id || page.commits.includes(id)),
    commits: () => new Set([...pages.values()].flatMap(({ commits }) => commits)),
    checkpoints: () => new Set([...pages.values()].flatMap(({ checkpoint }) => checkpoint ?? [])),
    totalBytes: () => [...topics.values()].reduce((sum, { bytes }) => sum + bytes, 0),
    largestCheckpoint: () =>
      [...pages.values()].reduce((most, page) => Math.max(most, page.checkpointBytes), 0),

    /** Each author's changes that are retained with no gap before them. */
    vector(): StateVector {
      const held: StateVector = new Map();
      const runs = [...pages.values()].flatMap(({ runs }) => runs);
      for (const { author, start, end } of runs.sort((a, b) => a.start - b.start)) {
        const clock = held.get(author) ?? 0;
        if (start <= clock) held.set(author, Math.max(clock, end));
      }
      return held;
    },

    clear() {
      topics.clear();
      pages.clear();
    },
  };
}

export type RetainedIndex = ReturnType<typeof createRetainedIndex>;
