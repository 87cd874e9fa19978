import { concatBytes } from "@noble/ciphers/utils.js";
import type { Message, Part } from "./messages.ts";

/** A message that has had no new part for this long has lost some. */
const STALLED_MS = 2500;
const MOST_UNFINISHED = 500;
const MOST_REQUESTS = 4;
/** So many part numbers fit in the header of one request. */
const PARTS_IN_A_REQUEST = 500;

interface Unfinished {
  from: string;
  number: number;
  parts: number;
  bodies: Map<number, Uint8Array>;
  lastPartAt: number;
  /** How often the missing parts have been asked for since the last one came. */
  requests: number;
}

/** Puts long messages together from their parts, in any order, and says which parts were lost. */
export function createAssembler(now: () => number) {
  const unfinished = new Map<string, Unfinished>();
  const finished = new Set<string>();

  return {
    /** Returns the message when its last part comes. */
    add({ part, parts, ...message }: Part): Message | null {
      if (parts === 1) return message;
      const { from, number } = message;
      const key = `${from} ${number}`;
      if (finished.has(key)) return null;
      const bodies = unfinished.get(key)?.bodies ?? new Map<number, Uint8Array>();
      bodies.set(part, message.body);
      unfinished.set(key, { from, number, parts, bodies, lastPartAt: now(), requests: 0 });
      const [oldest = ""] = unfinished.keys();
      if (unfinished.size > MOST_UNFINISHED) unfinished.delete(oldest);
      if (bodies.size < parts) return null;
      unfinished.delete(key);
      finished.add(key);
      const inOrder = [...bodies].sort(([a], [b]) => a - b).map(([, body]) => body);
      return { ...message, body: concatBytes(...inOrder) };
    },

    /** Whether a long message from one of these senders is still expected to finish. */
    isReceiving: (isPresent: (sender: string) => boolean) =>
      [...unfinished.values()].some(
        ({ from, requests }) => isPresent(from) && requests < MOST_REQUESTS,
      ),

    /** The parts to ask for now. Each is returned again, a few times, if it still does not come. */
    takeRequests(isPresent: (sender: string) => boolean) {
      const requests: { to: string; of: number; parts: number[] }[] = [];
      for (const message of unfinished.values()) {
        const { from, number, parts, bodies, lastPartAt } = message;
        if (!isPresent(from) || message.requests >= MOST_REQUESTS) continue;
        if (now() - lastPartAt < STALLED_MS * (message.requests + 1)) continue;
        message.requests++;
        const missing = [...Array(parts).keys()].filter((part) => !bodies.has(part));
        requests.push({ to: from, of: number, parts: missing.slice(0, PARTS_IN_A_REQUEST) });
      }
      return requests;
    },

    clear() {
      unfinished.clear();
      finished.clear();
    },
  };
}
