import { readFile, type FileContents } from "#saves/files/read-file.ts";
import { parseSave } from "#saves/format/parse.ts";
import { copyOf, headingNow, type Save } from "#saves/save.ts";
import { failureOf, type SaveMetadata } from "#saves/storage/database.ts";
import { replaceWith, storeImported, storeUnreadable } from "#saves/storage/imported-games.ts";
import { askToPersist } from "#saves/storage/persistence.ts";
import { kindOf } from "#saves/storage/saved-games.ts";
import { GAME_DEFINITIONS } from "../game-definitions.ts";
import type { StorageFailure } from "../local-storage.ts";
import { newId } from "../random.ts";
import { restoreLocalData, type LocalData } from "./local-data-backup.ts";
import { moveLocalSaves } from "./shelf.ts";

/** What became of one game in a file. */
export type ImportOutcome =
  | { is: "added" | "same"; save: Save; deleted: boolean; lostHistory: boolean }
  | { is: "clash"; save: Save; part: string; mine: SaveMetadata }
  | { is: "unsaved"; save: Save; trouble: StorageFailure }
  | { is: "refused"; reason: string };

/** What became of a file. */
export interface Imported {
  name: string;
  isBackup: boolean;
  games: ImportOutcome[];
  /** How many texts that could not be opened are kept again. */
  unreadable: number;
  /** The names of the practice tables, set-ups and preferences that were restored. */
  kept: string[];
  keptClashes: LocalData;
  trouble: StorageFailure | null;
}

/** A large backup goes in by this many games at a time, so that the page stays alive. */
const BATCH = 25;

async function importBatch(batch: unknown[], deleted: boolean): Promise<ImportOutcome[]> {
  const parsed = batch.map((data) => parseSave(data, GAME_DEFINITIONS));
  const games = parsed.flatMap((one) => (one.ok ? { ...one, deleted } : []));
  const shelved = await storeImported(GAME_DEFINITIONS, games).then(
    (arrivals) =>
      arrivals.map(([{ save, lostHistory }, arrival]): ImportOutcome =>
        arrival.is === "clash"
          ? { ...arrival, save, part: headingNow(kindOf(GAME_DEFINITIONS, save), save.game) }
          : { is: arrival.is, save: { ...save, id: arrival.id }, deleted, lostHistory },
      ),
    (error) =>
      games.map(({ save }): ImportOutcome => ({ is: "unsaved", save, trouble: failureOf(error) })),
  );
  const refused = parsed.flatMap((one): ImportOutcome[] =>
    one.ok ? [] : [{ is: "refused", reason: one.reason }],
  );
  return [...shelved, ...refused];
}

/** Restores all that a file holds. Nothing that is already here is replaced. */
export async function restore(name: string, contents: FileContents): Promise<Imported> {
  await moveLocalSaves();
  const games: ImportOutcome[] = [];
  for (const place of ["saves", "deleted"] as const)
    for (let at = 0; at < contents[place].length; at += BATCH)
      games.push(
        ...(await importBatch(contents[place].slice(at, at + BATCH), place === "deleted")),
      );
  const { restored: kept, clashes: keptClashes, trouble } = restoreLocalData(contents.kept);
  const { isBackup } = contents;
  const imported = { name, isBackup, games, unreadable: 0, kept, keptClashes, trouble };
  for (const text of contents.unreadable)
    await storeUnreadable(GAME_DEFINITIONS, text).then(
      () => imported.unreadable++,
      (error) => (imported.trouble = failureOf(error)),
    );
  return imported;
}

export async function importFile(file: File): Promise<Imported> {
  const { name } = file;
  const contents = await readFile(file);
  if (contents.ok) {
    void askToPersist();
    return restore(name, contents);
  }
  const games: ImportOutcome[] = [{ is: "refused", reason: contents.reason }];
  return { name, isBackup: false, games, unreadable: 0, kept: [], keptClashes: {}, trouble: null };
}

/** Settles a clash by shelving the file's version as a copy. */
export const keepBoth = async (save: Save): Promise<ImportOutcome | undefined> =>
  (await importBatch([copyOf(save, newId(), "imported")], false))[0];

/** Settles a clash for the file's version. The other can be restored from the deleted games. */
export const replaceMine = (save: Save): Promise<ImportOutcome> =>
  replaceWith(GAME_DEFINITIONS, save).then(
    () => ({ is: "added", save, deleted: false, lostHistory: false }),
    (error) => ({ is: "unsaved", save, trouble: failureOf(error) }),
  );
