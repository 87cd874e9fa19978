import * as Y from "yjs";
import { PART_BYTES } from "./messages.ts";

/** How many changes of each author a document holds. */
export type StateVector = Map<number, number>;

export const vectorOf = (doc: Y.Doc): StateVector => Y.decodeStateVector(Y.encodeStateVector(doc));

export const covers = (ours: StateVector, theirs: StateVector): boolean =>
  [...theirs].every(([author, clock]) => (ours.get(author) ?? 0) >= clock);

/**
 * Keeps the relay's copy of the table whole, for devices that come when nobody else is there. A
 * device retains its own changes in small pages, so a move costs the same however long the game.
 */
export function createRetainedLog(doc: Y.Doc, retain: (page: number, update: Uint8Array) => void) {
  let page = 0;
  let open: Uint8Array[] = [];
  let unwritten = false;
  /** The pages that the relay has shown since this connection began, until they are checked. */
  let shown: Uint8Array[] | null = null;

  function turn(): void {
    page++;
    open = [];
    unwritten = false;
  }

  function write(): void {
    if (!unwritten) return;
    retain(page, Y.mergeUpdates(open));
    unwritten = false;
  }

  /** The runs of changes that the relay holds with no gap before them. */
  function heldIn(updates: Uint8Array[]): StateVector {
    const held: StateVector = new Map();
    const runs = updates.flatMap((update) => {
      const { from, to } = Y.parseUpdateMeta(update);
      return [...from].map(([author, start]) => ({ author, start, end: to.get(author) ?? 0 }));
    });
    for (const { author, start, end } of runs.sort((a, b) => a.start - b.start)) {
      const clock = held.get(author) ?? 0;
      if (start <= clock) held.set(author, Math.max(clock, end));
    }
    return held;
  }

  return {
    write,
    add(update: Uint8Array) {
      if (open.reduce((bytes, { length }) => bytes + length, update.length) > PART_BYTES) {
        write();
        turn();
      }
      open.push(update);
      unwritten = true;
    },
    connected() {
      turn();
      shown = [];
    },
    saw: (update: Uint8Array) => void shown?.push(update),
    /** Gives the relay whatever it turned out to lack: everything, if it has restarted. */
    refill() {
      const held = heldIn(shown ?? []);
      shown = null;
      if (covers(held, vectorOf(doc))) return;
      turn();
      retain(page, Y.encodeStateAsUpdate(doc, Y.encodeStateVector(held)));
      turn();
    },
  };
}
