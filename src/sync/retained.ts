import * as Y from "yjs";
import { reachedFrom } from "./checkpoints.ts";
import type { Segment, Update } from "./messages.ts";

/** How many changes of each author a document holds. */
export type StateVector = Map<number, number>;

export const vectorOf = (doc: Y.Doc): StateVector => Y.decodeStateVector(Y.encodeStateVector(doc));

export const covers = (ours: StateVector, theirs: StateVector): boolean =>
  [...theirs].every(([author, clock]) => (ours.get(author) ?? 0) >= clock);

/** One retained `update` message. */
interface Page {
  yjs: Uint8Array;
  /** The range of each author's changes to the document. */
  runs: { author: number; start: number; end: number }[];
  commits: string[];
  checkpoint?: string;
  segment?: Omit<Segment, "json">;
  tip?: string;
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

/** What the relay retains for the room, as far as it has shown on this connection. */
export function createRetainedIndex() {
  /** The object for a topic is replaced whenever its message is. */
  const topics = new Map<string, { bytes: number }>();
  const pages = new Map<string, Page>();
  /** The pages of which a part has been erased, so that the others are about to be. */
  const erased = new Set<string>();

  const bytesOf = (isMeant: (page: string) => boolean) =>
    [...topics].reduce(
      (sum, [topic, { bytes }]) => (isMeant(pageNameOf(topic)) ? sum + bytes : sum),
      0,
    );
  /** A compaction leaves such a page as it is. */
  const isSealed = (page: string) => !!(pages.get(page)?.checkpoint ?? pages.get(page)?.segment);
  const wholeCheckpoints = () => [...pages.values()].flatMap(({ checkpoint }) => checkpoint ?? []);
  const journals = () =>
    reachedFrom(
      wholeCheckpoints(),
      [...pages.values()].flatMap(({ segment }) => segment ?? []),
    );

  return {
    topics,

    sawPacket(topic: string, bytes: number) {
      const page = pageNameOf(topic);
      if (bytes) {
        topics.set(topic, { bytes });
        erased.delete(page);
      } else {
        topics.delete(topic);
        pages.delete(page);
        erased.add(page);
      }
    },

    sawPage(sender: string, page: number, { yjs, commits, checkpoint, segment, tip }: Update) {
      pages.set(`${sender}-${page}`, {
        yjs,
        runs: runsIn(yjs),
        commits: commits.map(([id]) => id),
        checkpoint: checkpoint?.[0],
        segment: segment && { id: segment.id, base: segment.base },
        tip: tip?.[0],
      });
    },

    /** Whether all the parts of this topic's page are still retained. One may be erased while the rest arrive. */
    hasAllParts(topic: string, parts: number) {
      const start = topic.slice(0, topic.lastIndexOf("-"));
      return [...Array(parts).keys()].every((part) => topics.has(`${start}-${part}`));
    },

    hasPage: (sender: string, page: number) => pages.has(`${sender}-${page}`),
    hasCommit: (id: string) =>
      [...pages.values()].some(
        ({ checkpoint, tip, commits }) => checkpoint === id || tip === id || commits.includes(id),
      ),
    commits: () => new Set([...pages.values()].flatMap(({ commits }) => commits)),
    /** The commits whose journals the room holds, so that a segment can follow on from them. */
    journals,
    /** The commits at which the room holds all of a checkpoint. */
    checkpoints() {
      const reached = journals();
      const tips = [...pages.values()].flatMap(({ tip }) => (tip && reached.has(tip) ? tip : []));
      return new Set([...wholeCheckpoints(), ...tips]);
    },

    isSealed: (topic: string) => isSealed(pageNameOf(topic)),
    sealedBytes: () => bytesOf(isSealed),
    /** The size of the pages that are no part of a checkpoint, and are not being erased. */
    looseBytes: () =>
      bytesOf((page) => !isSealed(page) && !pages.get(page)?.tip && !erased.has(page)),
    updates: () => [...pages.values()].map(({ yjs }) => yjs),
    sealedUpdates: () => [...pages].flatMap(([name, { yjs }]) => (isSealed(name) ? [yjs] : [])),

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
      for (const known of [topics, pages, erased]) known.clear();
    },
  };
}

export type RetainedIndex = ReturnType<typeof createRetainedIndex>;
