import { GAME_IDS, GAMES } from "#games.ts";
import { namesUnder, read, write, type StorageFailure } from "../local-storage.ts";

/** Stored texts by name. They travel unread, so each is migrated when its own page opens it. */
export type LocalData = Record<string, string>;

/** What the player makes outside a saved game. Each is stored as `<sort>:<game>[:<id>]`. */
const SORTS = { practice: "practice table", setup: "set-up", pocket: "pocket sheet" };

/** What a stored name holds, such as "Six Hours practice table"; null if it is none of ours. */
export function describeLocalData(name: string): string | null {
  const [sort, book] = name.split(":");
  const game = GAME_IDS.find((id) => id === book);
  const noun = Object.entries(SORTS).find(([key]) => key === sort)?.[1];
  return game && noun ? `${GAMES[game].shortName} ${noun}` : null;
}

const isPreference = (name: string) => name === "theme" || name.startsWith("prefer:");

export function localDataForBackup(): LocalData {
  const names = namesUnder("").filter((name) => describeLocalData(name) || isPreference(name));
  return Object.fromEntries(names.map((name) => [name, read(name) ?? ""]));
}

export interface LocalDataRestored {
  /** The names that now hold what the backup does. */
  restored: string[];
  /** What was left out because this browser holds something else under the same name. */
  clashes: LocalData;
  trouble: StorageFailure | null;
}

/** Nothing is replaced unasked: give `clashes` back with `replace` once the player agrees. */
export function restoreLocalData(texts: LocalData, replace = false): LocalDataRestored {
  const result: LocalDataRestored = { restored: [], clashes: {}, trouble: null };
  for (const [name, text] of Object.entries(texts)) {
    const here = read(name);
    // A preference is not worth a question: this browser's own stands.
    if (isPreference(name) && !here) write(name, text);
    if (!describeLocalData(name)) continue;
    if (here && here !== text && !replace) {
      result.clashes[name] = text;
      continue;
    }
    const trouble = write(name, text);
    if (trouble) result.trouble = trouble;
    else result.restored.push(name);
  }
  // A browser tells only the other tabs of a write, and this page's stores must hear of it too.
  window.dispatchEvent(new Event("storage"));
  return result;
}
