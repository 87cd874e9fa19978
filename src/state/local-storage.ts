/** Why something is not being saved. */
export type StorageFailure = "blocked" | "disconnected" | "full" | "damaged" | "newer";

// Every GitHub Pages site of one owner shares an origin, so keys carry the base path.
const PREFIX = `two-midnights:${import.meta.env.BASE_URL}:`;

/** The key under which a name is stored. */
export const storageKey = (name: string): string => PREFIX + name;

/** The stored text, null if there is none, or undefined if storage cannot be reached. */
export function read(name: string): string | null | undefined {
  try {
    return window.localStorage.getItem(PREFIX + name);
  } catch {
    return undefined;
  }
}

/** Stores text, or removes it if null. Returns what went wrong, if anything. */
export function write(name: string, text: string | null): StorageFailure | null {
  try {
    if (text === null) window.localStorage.removeItem(PREFIX + name);
    else window.localStorage.setItem(PREFIX + name, text);
    return null;
  } catch (error) {
    return (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
  }
}

/** The names stored under a prefix, without it. */
export function namesUnder(prefix: string): string[] {
  try {
    const start = PREFIX + prefix;
    return Object.keys(window.localStorage).flatMap((key) =>
      key.startsWith(start) ? [key.slice(start.length)] : [],
    );
  } catch {
    return [];
  }
}

/** Calls back when another tab may have changed storage, or this page returns from history. */
export function onOutsideChange(callback: () => void): void {
  if (typeof window === "undefined") return;
  window.addEventListener("storage", callback);
  window.addEventListener("pageshow", callback);
  window.addEventListener("prerenderingchange", callback, true);
}
