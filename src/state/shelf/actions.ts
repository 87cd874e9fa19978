import { backUp } from "#saves/files/backup.ts";
import { copyOf, now } from "#saves/save.ts";
import { failureOf } from "#saves/storage/database.ts";
import { readSave, serializeSave, updateSave, writeSave } from "#saves/storage/saved-games.ts";
import { GAME_DEFINITIONS } from "../game-definitions.ts";
import type { StorageFailure } from "../local-storage.ts";
import { newId } from "../random.ts";
import { download, exportSave } from "./download.ts";
import { localDataForBackup } from "./local-data-backup.ts";
import { LOCAL_STORE } from "./shelf.ts";

export { askToPersist } from "#saves/storage/persistence.ts";
export { erase, moveToBin, restoreFromBin } from "#saves/storage/saved-games.ts";

/** Null when the work is done, or else why the browser would not do it. */
export const failureOfAction = (work: Promise<unknown>): Promise<StorageFailure | null> =>
  work.then(() => null, failureOf);

export const rename = (id: string, title: string) =>
  updateSave(id, GAME_DEFINITIONS, (save) => ({ ...save, title }));

export async function duplicate(id: string): Promise<void> {
  const found = await readSave(id, GAME_DEFINITIONS);
  if (!found?.ok) return;
  const copy = copyOf(found.save, newId(), "copy");
  await writeSave(copy.id, serializeSave(GAME_DEFINITIONS, copy), 0, copy.id);
}

/** What cannot be read is downloaded exactly as it is stored. */
export async function exportGame(id: string): Promise<void> {
  const found = await readSave(id, GAME_DEFINITIONS);
  if (found?.ok) exportSave(found.save);
  else if (found) download(`${id}.json`, found.text);
}

export async function downloadBackup(): Promise<void> {
  const backup = await backUp(LOCAL_STORE, localDataForBackup());
  download(`two-midnights-backup-${now().slice(0, 10)}.json`, backup);
}
