import { atom, onMount } from "nanostores";
import { parseStored, type Unreadable } from "#saves/format/parse.ts";
import { now, UNSAVED_ID, type GameDefinition, type Save } from "#saves/save.ts";
import { failureOf } from "#saves/storage/connection.ts";
import { askToPersist, gamesDatabase, type SaveMetadata } from "#saves/storage/database.ts";
import {
  localSavesIn,
  moveToDatabase,
  type LocalStore,
} from "#saves/storage/local-storage-saves.ts";
import {
  completeMetadata,
  isIncomplete,
  listSaves,
  readSave,
  serializeSave,
  writeSave,
} from "#saves/storage/saved-games.ts";
import { namesUnder, onOutsideChange, read, write, type StorageFailure } from "../local-storage.ts";
import { newId } from "../random.ts";
import { openSession, type Session } from "../session.ts";
import { loadValues } from "../stored-values.ts";

export const LOCAL_STORE: LocalStore = { namesUnder, read, write };

/** Loaded only when there is work for them, since a play page otherwise needs only its own game's rules. */
const loadDefinitions = async () => (await import("../game-definitions.ts")).GAME_DEFINITIONS;

/** Moves any games in localStorage into the database. One that cannot be moved stays where it is. */
export async function moveLocalSaves(): Promise<StorageFailure | null> {
  let failure: StorageFailure | null = null;
  for (const localSave of localSavesIn(LOCAL_STORE))
    await loadDefinitions()
      .then((definitions) => moveToDatabase(LOCAL_STORE, localSave, definitions))
      .catch((error) => (failure = failureOf(error)));
  return failure;
}

onOutsideChange(() => void moveLocalSaves());

export type { SaveMetadata };

export interface Shelf {
  labels: SaveMetadata[];
  /** Why games may be missing from the list. */
  failure: StorageFailure | null;
}

/** The metadata of all saved games, updated while anything listens. Null until it is first read. */
export const $shelf = atom<Shelf | null>(null);

onMount($shelf, () => {
  const moved = moveLocalSaves();
  let isReading = false;
  let isStale = false;

  async function readShelf(): Promise<void> {
    const moveFailure = await moved;
    try {
      const labels = await listSaves();
      $shelf.set({ labels, failure: localSavesIn(LOCAL_STORE).length ? moveFailure : null });
      // This announces a change, and so the shelf is read again. Failing only leaves a game unmarked.
      if (labels.some(isIncomplete))
        await loadDefinitions()
          .then((definitions) => completeMetadata(labels, definitions))
          .catch(() => undefined);
    } catch (error) {
      $shelf.set({ labels: [], failure: failureOf(error) });
    }
  }

  // Restoring a backup announces many changes. All that come during one read share the next read.
  async function refresh(): Promise<void> {
    isStale = true;
    if (isReading) return;
    isReading = true;
    while (isStale) {
      isStale = false;
      await readShelf();
    }
    isReading = false;
  }

  void refresh();
  // A table that has not begun may be only in the database, if the browser was killed.
  void loadValues().then(refresh);
  window.addEventListener("pageshow", refresh);
  const stopListening = gamesDatabase.onChange(refresh);
  return () => {
    stopListening();
    window.removeEventListener("pageshow", refresh);
  };
});

/** A game that is stored but cannot be read, or a database that could not be asked. */
export type NotOpened = (Unreadable & { text: string }) | { ok: false; failure: StorageFailure };
export type Opened<Game> = { ok: true; session: Session<Game> } | NotOpened;

/** The latest copy of a game that could not be moved from localStorage into the database. */
function latestLocalSave<Game, Move>(definition: GameDefinition<Game, Move>, id: string) {
  const copies = localSavesIn(LOCAL_STORE)
    .filter((localSave) => localSave.id === id && !localSave.deleted)
    .map(({ text }) => ({ ...parseStored(text, [definition]), text }));
  const updated = (copy: (typeof copies)[number]) => (copy.ok ? Date.parse(copy.save.updated) : 0);
  return copies.sort((a, b) => updated(a) - updated(b)).at(-1);
}

/** Opens a stored game in this tab. Null if there is none with that id. */
export async function openGame<Game, Move>(
  definition: GameDefinition<Game, Move>,
  id: string,
): Promise<Opened<Game> | null> {
  await moveLocalSaves();
  const local = latestLocalSave(definition, id);
  let stored;
  try {
    stored = local ? null : await readSave(id, [definition]);
  } catch (error) {
    return { ok: false, failure: failureOf(error) };
  }
  const found = local ?? stored;
  if (!found?.ok) return found;
  const { deleted, revision } = stored?.metadata ?? {};
  const event = found.lostHistory ? "lost-history" : deleted ? "deleted" : null;
  return { ok: true, session: openSession(definition, { ...found.save, id }, revision, event) };
}

/** Opens a game that is not stored yet. If it cannot be stored, it is played in memory. */
export function startGame<Game, Move>(
  definition: GameDefinition<Game, Move>,
  save: Save<Game>,
): Session<Game> {
  void askToPersist();
  return openSession(definition, save.id === UNSAVED_ID ? { ...save, id: newId() } : save);
}

/** Stores a game under a new id, for a play page to open. */
export async function saveAsNewGame<Game, Move>(
  definition: GameDefinition<Game, Move>,
  save: Save<Game>,
): Promise<{ id: string; storageFailure: StorageFailure | null }> {
  const id = newId();
  const game = serializeSave([definition], { ...save, id, updated: now() });
  return { id, storageFailure: await writeSave(id, game, 0, id).then(() => null, failureOf) };
}
