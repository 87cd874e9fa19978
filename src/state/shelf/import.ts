import { readFile, readItem, type FileContents } from "#saves/files/read-file.ts";
import { parseSave, type Readable, type Unreadable } from "#saves/format/parse.ts";
import { headingNow, type Save } from "#saves/save.ts";
import { failureOf } from "#saves/storage/connection.ts";
import { askToPersist, type SaveMetadata } from "#saves/storage/database.ts";
import { replaceWith, storeImported, storeUnreadable } from "#saves/storage/imported-games.ts";
import { definitionOf, writeCopy } from "#saves/storage/saved-games.ts";
import { GAME_DEFINITIONS } from "../game-definitions.ts";
import type { StorageFailure } from "../local-storage.ts";
import { newId } from "../random.ts";
import { flushValues, lateFailureOf, loadValues } from "../stored-values.ts";
import { restoreLocalData, type LocalData, type LocalDataRestored } from "./local-data-backup.ts";
import { moveLocalSaves } from "./shelf.ts";

/** All that is held in memory of a game once it is stored, since a backup may hold thousands. */
export type StoredGame = Pick<Save, "id" | "kind" | "title">;

/** What became of one game in a file. */
export type ImportOutcome =
  | { is: "added" | "same"; save: StoredGame; deleted: boolean; lostHistory: boolean }
  | { is: "clash"; save: Save; part: string; mine: SaveMetadata }
  | { is: "unsaved"; save: Save; failure: StorageFailure }
  | { is: "refused"; reason: string };

/** What became of a file. */
export interface Imported {
  name: string;
  isBackup: boolean;
  games: ImportOutcome[];
  /** How many games that cannot be opened were stored as they are. */
  unreadable: number;
  /** The names of the practice tables, set-ups and pocket sheets that were restored. */
  kept: string[];
  localDataConflicts: LocalData;
  /** Why part of a backup was not stored. */
  storageFailure: StorageFailure | null;
}

/** Games stored in one transaction. Only this many are in memory, and the page stays responsive. */
const BATCH = 25;

const added = ({ id, kind, title }: Save): ImportOutcome => ({
  is: "added",
  save: { id, kind, title },
  deleted: false,
  lostHistory: false,
});

const unsaved = (save: Save, error: unknown): ImportOutcome => ({
  is: "unsaved",
  save,
  failure: failureOf(error),
});

async function storeGames(games: Readable[], deleted: boolean): Promise<ImportOutcome[]> {
  try {
    const toStore = games.map((game) => ({ ...game, deleted }));
    const results = await storeImported(GAME_DEFINITIONS, toStore);
    return results.map(([{ save, lostHistory }, result]) => {
      if (result.is === "clash")
        return {
          ...result,
          save,
          part: headingNow(definitionOf(GAME_DEFINITIONS, save), save.game),
        };
      const stored = { id: result.id, kind: save.kind, title: save.title };
      return { is: result.is, save: stored, deleted, lostHistory };
    });
  } catch (error) {
    return games.map(({ save }) => unsaved(save, error));
  }
}

/** If the game cannot be opened, `text` is what the file held for it. */
async function readGame(item: unknown): Promise<Readable | (Unreadable & { text?: string })> {
  const read = await readItem(item);
  if (!read.ok) return read;
  const parsed = parseSave(read.data, GAME_DEFINITIONS);
  if (parsed.ok || !(item instanceof Blob)) return parsed;
  return { ...parsed, text: await item.text() };
}

/** Like `restoreLocalData`, but waits for the database before and after. */
export async function importLocalData(
  texts: LocalData,
  replace = false,
): Promise<LocalDataRestored> {
  await loadValues();
  const { restored, conflicts, storageFailure } = restoreLocalData(texts, replace);
  await flushValues();
  return {
    restored: restored.filter((name) => !lateFailureOf(name)),
    conflicts,
    storageFailure: storageFailure ?? restored.map(lateFailureOf).find(Boolean) ?? null,
  };
}

const nothingImported = (name: string, isBackup: boolean): Imported => ({
  name,
  isBackup,
  games: [],
  unreadable: 0,
  kept: [],
  localDataConflicts: {},
  storageFailure: null,
});

/** Restores all that a file holds. Nothing that is already here is replaced. */
export async function restore(name: string, contents: FileContents): Promise<Imported> {
  await moveLocalSaves();
  const imported = nothingImported(name, contents.isBackup);
  const storeAsItIs = (text: string) =>
    storeUnreadable(GAME_DEFINITIONS, text).then(
      () => imported.unreadable++,
      (error) => (imported.storageFailure = failureOf(error)),
    );

  async function importBatch(items: unknown[], deleted: boolean): Promise<void> {
    const games = await Promise.all(items.map(readGame));
    const readable = games.filter((game) => game.ok);
    for (const outcome of await storeGames(readable, deleted))
      if (outcome.is === "unsaved" && contents.isBackup) imported.storageFailure = outcome.failure;
      else imported.games.push(outcome);
    for (const game of games)
      if (game.ok) continue;
      else if (game.text) await storeAsItIs(game.text);
      else imported.games.push({ is: "refused", reason: game.reason });
  }

  for (const list of ["saves", "deleted"] as const)
    for (let start = 0; start < contents[list].length; start += BATCH)
      await importBatch(contents[list].slice(start, start + BATCH), list === "deleted");
  for (const item of contents.unreadable) {
    const read = await readItem(item);
    if (!read.ok) imported.games.push({ is: "refused", reason: read.reason });
    else await storeAsItIs(typeof read.data === "string" ? read.data : JSON.stringify(read.data));
  }
  if (!contents.isBackup) return imported;
  const { restored, conflicts, storageFailure } = await importLocalData(contents.kept);
  return {
    ...imported,
    kept: restored,
    localDataConflicts: conflicts,
    storageFailure: imported.storageFailure ?? storageFailure,
  };
}

export async function importFile(file: File): Promise<Imported> {
  const contents = await readFile(file);
  if (!contents.ok) {
    const refusal = { is: "refused", reason: contents.reason } as const;
    return { ...nothingImported(file.name, false), games: [refusal] };
  }
  void askToPersist();
  return restore(file.name, contents);
}

/** Settles a clash by storing the file's version as a copy. */
export const keepBoth = (save: Save): Promise<ImportOutcome> =>
  writeCopy(GAME_DEFINITIONS, save, newId(), "imported").then(added, (error) =>
    unsaved(save, error),
  );

/** Settles a clash in favour of the file's version. The other goes to the deleted games. */
export const replaceMine = (save: Save): Promise<ImportOutcome> =>
  replaceWith(GAME_DEFINITIONS, save).then(
    () => added(save),
    (error) => unsaved(save, error),
  );
