import { VERSION } from "../save.ts";
import { failureOf, type DatabaseFailure } from "../storage/connection.ts";
import { localSavesIn, type LocalStore } from "../storage/local-storage-saves.ts";
import { listSaves, readText } from "../storage/saved-games.ts";
import { BACKUP_FORMAT } from "./read-file.ts";

export interface Backup {
  file: Blob;
  /** Why the database's games are missing from the file, if any are. */
  failure: DatabaseFailure | null;
}

/**
 * Everything that the player made, as one JSON file. `values` is what is stored outside the games.
 * Each game is a blob of its own, which the browser can move to disk, so only one is a string at a time.
 */
export async function backUp(local: LocalStore, values: Record<string, string>): Promise<Backup> {
  const lists = { saves: [] as Blob[], deleted: [] as Blob[], unreadable: [] as Blob[] };
  const addUnreadable = (text: string) => lists.unreadable.push(new Blob([JSON.stringify(text)]));
  function add(id: string, text: string, deleted: boolean): void {
    try {
      const save = JSON.stringify({ ...(JSON.parse(text) as object), id });
      lists[deleted ? "deleted" : "saves"].push(new Blob([save]));
    } catch {
      addUnreadable(text);
    }
  }

  let failure: DatabaseFailure | null = null;
  try {
    for (const { id, kind, deleted } of await listSaves()) {
      const text = await readText(id);
      if (text === undefined) continue;
      if (kind) add(id, text, !!deleted);
      else addUnreadable(text);
    }
  } catch (error) {
    failure = failureOf(error);
  }
  // These could not be moved into the database.
  for (const { id, text, deleted } of localSavesIn(local)) add(id, text, deleted);

  const head = JSON.stringify({ format: BACKUP_FORMAT, version: VERSION, kept: values });
  const body = Object.entries(lists).flatMap(([name, items]) => [
    `,"${name}":[`,
    ...items.flatMap((item, index) => (index ? [",", item] : [item])),
    "]",
  ]);
  const file = new Blob([head.slice(0, -1), ...body, "}"], { type: "application/json" });
  return { file, failure };
}
