import type { JournalEntryData } from "#saves/save.ts";
import {
  journalChangeTo,
  parseJournalChange,
  parseSnapshot,
  withJournalChange,
  type Snapshot,
} from "./commits.ts";
import type { Segment, Update } from "./messages.ts";

/** Each commit whose journal follows from a whole checkpoint, with the last segment on the way there. */
export function reachedFrom<Link extends Pick<Segment, "id" | "base">>(
  wholeCheckpoints: Iterable<string>,
  segments: Link[],
): Map<string, Link | null> {
  const reached = new Map<string, Link | null>([...wholeCheckpoints].map((id) => [id, null]));
  for (const id of reached.keys())
    for (const segment of segments)
      if (segment.base === id && !reached.has(segment.id)) reached.set(segment.id, segment);
  return reached;
}

/**
 * The checkpoints that this device has. One is whole, or is in pieces: an earlier whole one, segments
 * that bring its journal up to date, and a tip with the rest of the snapshot. None is parsed until it
 * is needed.
 */
export function createCheckpoints() {
  const [wholes, tips] = [new Map<string, string>(), new Map<string, string>()];
  const segments: Segment[] = [];
  let reached = new Map<string, Segment | null>();
  let lastBuilt: { id: string; journal?: JournalEntryData[] } | undefined;

  /** Undefined if a piece is missing or malformed. */
  function journalAt(target: string): JournalEntryData[] | undefined {
    const path: Segment[] = [];
    let id = target;
    for (let segment; id !== lastBuilt?.id && (segment = reached.get(id)); id = segment.base)
      path.unshift(segment);
    let journal = id === lastBuilt?.id ? lastBuilt.journal : parseSnapshot(wholes.get(id))?.journal;
    for (const { json } of path) {
      const change = parseJournalChange(json);
      journal = journal && change ? withJournalChange(journal, change) : undefined;
    }
    if (journal) lastBuilt = { id: target, journal };
    return journal;
  }

  return {
    /** Returns whether the update held any piece. */
    receive({ checkpoint, segment, tip }: Partial<Update>): boolean {
      if (!checkpoint && !segment && !tip) return false;
      if (checkpoint && !wholes.has(checkpoint[0])) wholes.set(...checkpoint);
      if (tip && !tips.has(tip[0])) tips.set(...tip);
      if (segment && !segments.some(({ id, base }) => id === segment.id && base === segment.base))
        segments.push(segment);
      reached = reachedFrom(wholes.keys(), segments);
      return true;
    },

    has: (id: string) => wholes.has(id) || (tips.has(id) && reached.has(id)),

    /** Null if it is malformed. */
    snapshotAt(id: string): Snapshot | null {
      if (wholes.has(id)) return parseSnapshot(wholes.get(id));
      const [tip, journal] = [parseSnapshot(tips.get(id)), journalAt(id)];
      return tip && journal ? { ...tip, journal } : null;
    },

    /** The pieces that lead from the journal at `base` to a snapshot. Null if that journal is not here. */
    piecesOf(id: string, snapshot: Snapshot, base: string) {
      const from = journalAt(base);
      if (!from) return null;
      const json = JSON.stringify(journalChangeTo(snapshot.journal, from));
      const tip: Update["tip"] = [id, JSON.stringify({ ...snapshot, journal: [] })];
      return { segment: { id, base, json }, tip };
    },
  };
}
