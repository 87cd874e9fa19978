import type { Message } from "./messages.ts";
import { covers, type StateVector } from "./retained.ts";

export const HEARTBEAT_MS = 10_000;
const GONE_AFTER_MS = 2.5 * HEARTBEAT_MS;

interface RemotePeer {
  seat: string | null;
  /** What it last said that it holds, until it has been asked for that. */
  holds: StateVector | null;
  at: number;
}

/** The other devices at the table, as they last described themselves. */
export function createPresence() {
  const present = new Map<string, RemotePeer>();
  const lastNumber = new Map<string, number>();
  return {
    /** False for a message that is replayed, or has been overtaken. */
    isNew({ from, number }: Message): boolean {
      if (number <= (lastNumber.get(from) ?? 0)) return false;
      lastNumber.set(from, number);
      return true;
    },
    meet: (name: string, other: RemotePeer) => void present.set(name, other),
    part: (name: string) => void present.delete(name),
    clear: () => present.clear(),
    forgetSilent(now: number) {
      for (const [name, { at }] of present) if (now - at > GONE_AFTER_MS) present.delete(name);
    },
    /** One device that holds changes which `ours` does not. It is named once for each time it speaks. */
    nextAhead(ours: () => StateVector): string | undefined {
      for (const [name, other] of present) {
        const { holds } = other;
        other.holds = null;
        if (holds && !covers(ours(), holds)) return name;
      }
    },
    seats: () => [...present.values()].map(({ seat }) => seat),
  };
}
