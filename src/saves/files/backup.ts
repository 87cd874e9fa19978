import { VERSION } from "../save.ts";
import { database } from "../storage/database.ts";
import { localSavesIn, type LocalStore } from "../storage/local-storage-saves.ts";
import { listSaves } from "../storage/saved-games.ts";
import { BACKUP_FORMAT } from "./read-file.ts";

type Place = "saves" | "deleted" | "unreadable";

/** Everything that the player made, as one file. `kept` is what lives outside the database. */
export async function backUp(local: LocalStore, kept: Record<string, string>): Promise<Blob> {
  const places: Record<Place, string[]> = { saves: [], deleted: [], unreadable: [] };
  function add(id: string, text: string, deleted: boolean): void {
    try {
      const save = JSON.stringify({ ...(JSON.parse(text) as object), id });
      places[deleted ? "deleted" : "saves"].push(save);
    } catch {
      places.unreadable.push(JSON.stringify(text));
    }
  }
  // Without a database there is still the rest to keep.
  const shelved = await database().then(listSaves, () => []);
  for (const { id, kind, deleted } of shelved) {
    const text = await (await database()).get("texts", id);
    if (text === undefined) continue;
    if (kind) add(id, text, !!deleted);
    else places.unreadable.push(JSON.stringify(text));
  }
  // These found no room in the database.
  for (const { id, text, deleted } of localSavesIn(local)) add(id, text, deleted);

  // A thousand games are joined as parts of a blob, never as one string.
  const lists = Object.entries(places).flatMap(([place, texts]) => [
    `,"${place}":[`,
    ...texts.flatMap((text, at) => (at ? [",", text] : [text])),
    "]",
  ]);
  const head = JSON.stringify({ format: BACKUP_FORMAT, version: VERSION, kept }).slice(0, -1);
  return new Blob([head, ...lists, "}"], { type: "application/json" });
}
