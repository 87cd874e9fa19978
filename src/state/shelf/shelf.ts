import { atom, onMount } from "nanostores";
import { parseStored, type Unreadable } from "#saves/format/parse.ts";
import { now, UNSAVED_ID, type GameDefinition, type Save } from "#saves/save.ts";
import { failureOf, onShelfChange, type SaveMetadata } from "#saves/storage/database.ts";
import {
  localSavesIn,
  moveToDatabase,
  type LocalStore,
} from "#saves/storage/local-storage-saves.ts";
import { askToPersist } from "#saves/storage/persistence.ts";
import {
  listSaves,
  readSave,
  serializeSave,
  writeSave as writeGame,
} from "#saves/storage/saved-games.ts";
import { GAME_DEFINITIONS } from "../game-definitions.ts";
import { namesUnder, onOutsideChange, read, write, type StorageFailure } from "../local-storage.ts";
import { newId } from "../random.ts";
import { openSession, type Session } from "../session.ts";

export const LOCAL_STORE: LocalStore = { namesUnder, read, write };

/** Moves into the database any games that lie in localStorage. What cannot move stays there. */
export async function moveLocalSaves(): Promise<StorageFailure | null> {
  const leftovers = localSavesIn(LOCAL_STORE);
  if (!leftovers.length) return null;
  let trouble: StorageFailure | null = null;
  for (const leftover of leftovers)
    await moveToDatabase(LOCAL_STORE, leftover, GAME_DEFINITIONS).catch(
      (error) => (trouble = failureOf(error)),
    );
  return trouble;
}

onOutsideChange(() => void moveLocalSaves());

export type { SaveMetadata };

export interface Shelf {
  labels: SaveMetadata[];
  trouble: StorageFailure | null;
}

/** The labels of all saved games, kept up to date while anything listens. Null until they are read. */
export const $shelf = atom<Shelf | null>(null);

onMount($shelf, () => {
  let [reading, stale] = [false, false];
  // A restored backup announces a thousand changes, so one reading answers all that came during the last.
  async function refresh(trouble: StorageFailure | null): Promise<void> {
    stale = true;
    if (reading) return;
    for (reading = true; stale;) {
      stale = false;
      $shelf.set(
        await listSaves().then(
          (all) => ({ labels: all, trouble }),
          (error) => ({ labels: [], trouble: failureOf(error) }),
        ),
      );
    }
    reading = false;
  }
  const gathered = moveLocalSaves();
  const look = () =>
    void gathered.then((trouble) => refresh(localSavesIn(LOCAL_STORE).length ? trouble : null));
  look();
  window.addEventListener("pageshow", look);
  const stop = onShelfChange(look);
  return () => {
    stop();
    window.removeEventListener("pageshow", look);
  };
});

export type Opened<Game> = { ok: true; session: Session<Game> } | (Unreadable & { text: string });

/** Opens a stored game in this tab. Null if there is none with that id. */
export async function openGame<Game, Move>(
  kind: GameDefinition<Game, Move>,
  id: string,
): Promise<Opened<Game> | null> {
  await moveLocalSaves();
  const found = await readSave(id, [kind]).catch(() => null);
  // A game that found no room in the database still opens from where it lies.
  const left = localSavesIn(LOCAL_STORE).findLast((one) => one.id === id && !one.deleted);
  const opened = left ? { ...parseStored(left.text, [kind]), text: left.text } : found;
  if (!opened?.ok) return opened;
  const stored = left ? null : found && found.label;
  const news = opened.lostHistory ? "lost-history" : stored?.deleted ? "deleted" : null;
  return { ok: true, session: openSession(kind, { ...opened.save, id }, stored?.revision, news) };
}

/** Opens a game that is not stored yet. It is played in memory if it cannot be. */
export function startGame<Game, Move>(
  kind: GameDefinition<Game, Move>,
  save: Save<Game>,
): Session<Game> {
  void askToPersist();
  return openSession(kind, save.id === UNSAVED_ID ? { ...save, id: newId() } : save);
}

/** Shelves a game under a new id, for a play page to open. */
export async function saveAsNewGame<Game, Move>(
  kind: GameDefinition<Game, Move>,
  save: Save<Game>,
): Promise<{ id: string; trouble: StorageFailure | null }> {
  const id = newId();
  const game = serializeSave([kind], { ...save, id, updated: now() });
  return { id, trouble: await writeGame(id, game, 0, id).then(() => null, failureOf) };
}
