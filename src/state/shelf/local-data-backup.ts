import { GAME_IDS, GAMES } from "#games.ts";
import type { StorageFailure } from "../local-storage.ts";
import { readValue, valueNames, writeValue } from "../stored-values.ts";
import { isMembershipName, unstartedTablesForBackup } from "./tables.ts";

/** Stored texts by name. A backup does not parse them: each is migrated when its page opens it. */
export type LocalData = Record<string, string>;

/** What the player makes outside a saved game. Each is stored as `<type>:<game>[:<id>]`. */
const NOUNS = new Map([
  ["practice", "practice table"],
  ["setup", "set-up"],
  ["setup-drafts", "set-up"],
  ["pocket", "pocket sheet"],
]);

/** What a stored name holds, such as "Six Hours practice table". Null for any other kind of name. */
export function describeLocalData(name: string): string | null {
  if (isMembershipName(name)) return "table that has not begun";
  if (name === "practice:start") return "first scene";
  const [type = "", gameId] = name.split(":");
  const game = GAME_IDS.find((id) => id === gameId);
  const noun = NOUNS.get(type);
  return game && noun ? `${GAMES[game].shortName} ${noun}` : null;
}

const isPreference = (name: string) => name === "theme" || name.startsWith("prefer:");

/** Wait for `loadValues` first, or this may return stale copies. */
export function localDataForBackup(): LocalData {
  const names = valueNames().filter(
    (name) => !isMembershipName(name) && (describeLocalData(name) || isPreference(name)),
  );
  return {
    ...Object.fromEntries(names.map((name) => [name, readValue(name) ?? ""])),
    ...unstartedTablesForBackup(),
  };
}

export interface LocalDataRestored {
  /** The names that now hold what the backup does. */
  restored: string[];
  /** What was left out because this browser holds something else under the same name. */
  conflicts: LocalData;
  storageFailure: StorageFailure | null;
}

/** Replaces nothing by default. Pass `conflicts` back with `replace` once the player agrees. */
export function restoreLocalData(texts: LocalData, replace = false): LocalDataRestored {
  const result: LocalDataRestored = { restored: [], conflicts: {}, storageFailure: null };
  for (const [name, text] of Object.entries(texts)) {
    const existing = readValue(name);
    // A preference that this browser has set stays, without a question.
    if (isPreference(name) && !existing) writeValue(name, text);
    // So does its own place at a table.
    if (!describeLocalData(name) || (isMembershipName(name) && existing)) continue;
    if (existing && existing !== text && !replace) {
      result.conflicts[name] = text;
      continue;
    }
    const failure = writeValue(name, text);
    if (failure) result.storageFailure = failure;
    else result.restored.push(name);
  }
  // A browser sends `storage` only to other tabs, and this page's stores must load the new values too.
  window.dispatchEvent(new Event("storage"));
  return result;
}
