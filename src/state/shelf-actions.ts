import { backUp } from "../saves/backup.ts";
import { troubleOf } from "../saves/database.ts";
import { copyOf, now } from "../saves/save.ts";
import { amend, packed, takeDown, write } from "../saves/shelf.ts";
import { download, exportSave } from "./download.ts";
import { keptForBackup } from "./kept-backup.ts";
import { KINDS } from "./kinds.ts";
import { LOCAL } from "./library.ts";
import { newId } from "./random.ts";
import type { Trouble } from "./storage.ts";

export { erase, moveToBin, restoreFromBin } from "../saves/shelf.ts";

/** Null when the work is done, or else why the browser would not do it. */
export const attempt = (work: Promise<unknown>): Promise<Trouble | null> =>
  work.then(() => null, troubleOf);

export const rename = (id: string, title: string) =>
  amend(id, KINDS, (save) => ({ ...save, title }));

export async function duplicate(id: string): Promise<void> {
  const found = await takeDown(id, KINDS);
  if (!found?.ok) return;
  const copy = copyOf(found.save, newId(), "copy");
  await write(copy.id, packed(KINDS, copy), 0, copy.id);
}

/** What cannot be read is downloaded exactly as it is stored. */
export async function exportGame(id: string): Promise<void> {
  const found = await takeDown(id, KINDS);
  if (found?.ok) exportSave(found.save);
  else if (found) download(`${id}.json`, found.text);
}

export async function downloadBackup(): Promise<void> {
  const backup = await backUp(LOCAL, keptForBackup());
  download(`two-midnights-backup-${now().slice(0, 10)}.json`, backup);
}
