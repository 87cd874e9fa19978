import { randomHex, type RandomBelow } from "./invitation.ts";

/** Enough for a device that slept through several pauses. One that missed more pauses the table again. */
const REMEMBERED = 8;

export interface PauseIds {
  open: string[];
  ended: string[];
}

/**
 * Whether the table is paused. Each pause has a random id, and every device repeats the ids that it
 * knows in its heartbeat, so a pause has no author and is never stored. Ending a pause ends only
 * those that are known, so one that is asked for at the same moment, or offline, still stands.
 */
export function createPauses(randomBelow: RandomBelow) {
  let known: PauseIds = { open: [], ended: [] };

  function merge(heard: PauseIds): void {
    const ended = [...new Set([...known.ended, ...heard.ended])];
    const open = [...new Set([...known.open, ...heard.open])].filter((id) => !ended.includes(id));
    known = { open, ended: ended.slice(-REMEMBERED) };
  }

  return {
    merge,
    ids: () => (known.open.length || known.ended.length ? known : undefined),
    isPaused: () => known.open.length > 0,
    set: (paused: boolean) =>
      merge(
        paused ? { open: [randomHex(4, randomBelow)], ended: [] } : { open: [], ended: known.open },
      ),
  };
}
