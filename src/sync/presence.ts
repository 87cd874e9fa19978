import type { Message } from "./messages.ts";
import type { StateVector } from "./retained.ts";

export const HEARTBEAT_MS = 10_000;
const GONE_AFTER_MS = 2.5 * HEARTBEAT_MS;

/** Another device, as its last heartbeat described it. */
export interface RemotePeer {
  /** Its name in this room's messages, which changes when its page is reloaded. */
  name: string;
  device: string;
  seat: string | null;
  head: string | null;
  undecided?: boolean;
  vector: StateVector;
  heardAt: number;
  askedAt: number;
  /** This device has not caught up until it has all that this peer has. */
  isAwaited: boolean;
}

/** The other devices that are connected. */
export function createPresence() {
  const peers = new Map<string, RemotePeer>();
  const lastNumber = new Map<string, number>();
  return {
    peers,
    /** False for a message that is replayed, or has been overtaken. */
    isNew({ from, number }: Message): boolean {
      if (number <= (lastNumber.get(from) ?? 0)) return false;
      lastNumber.set(from, number);
      return true;
    },
    forgetSilent(now: number) {
      for (const [name, { heardAt }] of peers)
        if (now - heardAt > GONE_AFTER_MS) peers.delete(name);
    },
  };
}
