import { backUp } from "#saves/files/backup.ts";
import { now } from "#saves/save.ts";
import {
  completeMetadata,
  erase,
  listSaves,
  readSave,
  updateSave,
  writeCopy,
} from "#saves/storage/saved-games.ts";
import { GAME_DEFINITIONS } from "../game-definitions.ts";
import type { StorageFailure } from "../local-storage.ts";
import { newId } from "../random.ts";
import { loadValues } from "../stored-values.ts";
import { download, exportSave, type Delivery } from "./download.ts";
import { localDataForBackup } from "./local-data-backup.ts";
import { LOCAL_STORE } from "./shelf.ts";
import { forgetTablesOf } from "./tables.ts";

export { askToPersist } from "#saves/storage/database.ts";
export { moveToBin, restoreFromBin } from "#saves/storage/saved-games.ts";
export { failureOf } from "#saves/storage/connection.ts";

export const rename = (id: string, title: string) =>
  updateSave(id, GAME_DEFINITIONS, (save) => ({ ...save, title }));

export async function duplicate(id: string): Promise<void> {
  const found = await readSave(id, GAME_DEFINITIONS);
  if (found?.ok) await writeCopy(GAME_DEFINITIONS, found.save, newId(), "copy");
}

/** Erases deleted games, and the keys of their tables. */
export async function eraseGames(ids: string[]): Promise<void> {
  // A full database is the usual reason to erase, so this write must not stop it.
  await completeMetadata(await listSaves(), GAME_DEFINITIONS).catch(() => undefined);
  const before = await listSaves();
  await erase(ids);
  const remaining = await listSaves();
  const remainingIds = new Set(remaining.map(({ id }) => id));
  forgetTablesOf(
    before.filter(({ id }) => !remainingIds.has(id)),
    remaining,
  );
}

/** What cannot be read is downloaded exactly as it is stored. */
export async function exportGame(id: string): Promise<Delivery> {
  const found = await readSave(id, GAME_DEFINITIONS);
  if (!found) return { is: "cancelled" };
  return found.ok ? exportSave(found.save) : download(`${id}.json`, found.text);
}

/** `failure` says why games are missing from the backup, if any are. */
export async function downloadBackup(): Promise<{
  delivery: Delivery;
  failure: StorageFailure | null;
}> {
  await loadValues();
  const { file, failure } = await backUp(LOCAL_STORE, localDataForBackup());
  const name = `two-midnights-backup-${now().slice(0, 10)}${failure ? "-incomplete" : ""}.json`;
  return { delivery: await download(name, file), failure };
}
