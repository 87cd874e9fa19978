import { atom, type ReadableAtom } from "nanostores";
import type { Happening } from "#rules/move.ts";
import { copyOf, now, sameGame, type GameDefinition, type Save } from "#saves/save.ts";
import { failureOf } from "#saves/storage/connection.ts";
import { gamesDatabase } from "#saves/storage/database.ts";
import { rescueCopyName } from "#saves/storage/local-storage-saves.ts";
import { readMetadata, readSave, serializeSave, writeSave } from "#saves/storage/saved-games.ts";
import { write as writeLocally, type StorageFailure } from "./local-storage.ts";
import { newId } from "./random.ts";

const RETRY_MS = 1000;

/**
 * Typing is written this many ms after the first unsaved key. Later keys do not postpone it. Every
 * write is of the whole save and holds up the next key, so a very long game is written less often.
 */
const typingDelay = ({ journal }: Save) => Math.min(1500, Math.max(300, journal.length / 3));

/** A tab at a shared table also writes when nothing was played or typed. Such a write is no conflict. */
const onlySyncDiffers = (save: Save, known: Save | null): boolean =>
  !!known &&
  save.table?.invitation === known.table?.invitation &&
  sameGame({ ...save, table: known.table }, known);

/** Something that happened to the stored game, which the player should know. */
export type SaveEvent = "forked" | "deleted" | "cleared" | "saved-again" | "lost-history";

export interface SessionState<Game> {
  save: Save<Game>;
  storageFailure: StorageFailure | null;
  saveEvent: SaveEvent | null;
}

/** One game, open in this tab. */
export interface Session<Game> {
  $state: ReadableAtom<SessionState<Game>>;
  change(edit: (save: Save<Game>) => Save<Game>, typing?: boolean): void;
  /** Resolves when every change is written, or the write has failed. */
  flush(): Promise<void>;
  /** Writes the game even if it has not changed, for when the stored one is gone. */
  saveAgain(): Promise<void>;
  dismissSaveEvent(): void;
  /** What the last move did, until it is undone or another tab plays on. */
  events: Happening[];
}

/** `revision` is that of the stored game, or 0 for a game not yet stored. */
export function openSession<Game, Move>(
  definition: GameDefinition<Game, Move>,
  save: Save<Game>,
  revision = 0,
  saveEvent: SaveEvent | null = null,
): Session<Game> {
  const $state = atom<SessionState<Game>>({ save, storageFailure: null, saveEvent });
  const writer = newId();
  let stored = revision ? save : null;
  let writing: Promise<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let rescueCopy: string | undefined;

  const isUnsaved = () => $state.get().save !== stored;
  function patch(part: Partial<SessionState<Game>>): void {
    const before = $state.get();
    const keys = Object.keys(part) as (keyof typeof part)[];
    if (keys.some((key) => part[key] !== before[key])) $state.set({ ...before, ...part });
  }
  const isRemoved = () => ["deleted", "cleared"].includes($state.get().saveEvent ?? "");

  /** Shows the version that another tab has stored. */
  function adopt(save: Save<Game>, itsRevision: number): void {
    [stored, revision] = [save, itsRevision];
    session.events = [];
    patch({ save });
  }

  async function writeOnce(): Promise<void> {
    const { save } = $state.get();
    const written = await writeSave(save.id, serializeSave([definition], save), revision, writer);
    if (written.ok) {
      [stored, revision] = [save, written.revision];
      if (written.wasGone && $state.get().saveEvent !== "deleted")
        patch({ saveEvent: "saved-again" });
      else if (isRemoved()) patch({ saveEvent: null });
      return;
    }
    const theirs = await readSave(save.id, [definition]);
    // Of two versions, one in which nothing else was played or typed gives way.
    if (theirs?.ok && (sameGame(theirs.save, save) || onlySyncDiffers(theirs.save, stored)))
      return void (revision = theirs.metadata.revision);
    if (theirs?.ok && onlySyncDiffers($state.get().save, stored))
      return adopt(theirs.save, theirs.metadata.revision);
    // Another tab has written a different version. This tab goes on in a copy.
    revision = 0;
    patch({ save: copyOf($state.get().save, newId(), "this tab"), saveEvent: "forked" });
  }

  async function writeAll(): Promise<void> {
    try {
      while (isUnsaved()) await writeOnce();
      removeRescueCopy();
      patch({ storageFailure: null });
    } catch (error) {
      const failure = failureOf(error);
      patch({ storageFailure: failure });
      if (failure === "disconnected") timer ??= setTimeout(flush, RETRY_MS);
    }
  }

  function flush(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    return (writing ??= writeAll().finally(() => (writing = undefined)));
  }

  /** Loads another tab's changes. If this tab has unsaved ones, `writeOnce` settles the conflict. */
  async function follow(): Promise<void> {
    if ($state.get().storageFailure) return flush();
    const knownRevision = revision;
    const { id } = $state.get().save;
    const metadata = await readMetadata(id);
    const hasChanged = () => isUnsaved() || revision !== knownRevision;
    // This tab is also told of its own writes, which it need not read back.
    if (hasChanged()) return;
    const theirs =
      metadata && metadata.revision !== knownRevision ? await readSave(id, [definition]) : null;
    if (hasChanged()) return;
    if (!metadata)
      return patch({ saveEvent: $state.get().saveEvent === "deleted" ? "deleted" : "cleared" });
    if (metadata.deleted) patch({ saveEvent: "deleted" });
    else if (isRemoved()) patch({ saveEvent: null });
    if (theirs?.ok) adopt(theirs.save, theirs.metadata.revision);
  }

  function removeRescueCopy(): void {
    if (rescueCopy) writeLocally(rescueCopy, null);
    rescueCopy = undefined;
  }

  /**
   * A closing page may never finish a transaction, but localStorage is written at once. The next
   * page moves the copy into the database. Returns whether the tab can close without a warning.
   */
  function writeRescueCopy(): boolean {
    if (!isUnsaved()) return true;
    const { save, storageFailure } = $state.get();
    void flush();
    const name = rescueCopyName(save.id, writer, revision);
    if (writeLocally(name, JSON.stringify(save))) return false;
    if (name !== rescueCopy) removeRescueCopy();
    rescueCopy = name;
    return !storageFailure;
  }

  // While the site's data is being cleared the database cannot be opened, so a failure is tried again.
  const followOrReport = () =>
    void follow().catch((error) => patch({ storageFailure: failureOf(error) }));
  const followWithRetry = () => void follow().catch(() => setTimeout(followOrReport, RETRY_MS));
  gamesDatabase.onChange(followWithRetry);
  window.addEventListener("pageshow", followWithRetry);
  window.addEventListener("focus", followWithRetry);
  window.addEventListener("pagehide", writeRescueCopy);
  window.addEventListener("visibilitychange", writeRescueCopy);
  window.addEventListener("beforeunload", (event) => {
    if (!writeRescueCopy() || $state.get().saveEvent === "cleared") event.preventDefault();
  });
  void flush();

  const session: Session<Game> = {
    $state,
    flush,
    events: [],
    saveAgain() {
      stored = null;
      return flush();
    },
    dismissSaveEvent: () => patch({ saveEvent: null }),
    change(edit, typing = false) {
      const before = $state.get().save;
      const after = edit(before);
      if (after === before) return;
      patch({ save: { ...after, updated: now() } });
      timer ??= setTimeout(flush, typingDelay(after));
      // A move is written straight after it is painted. A hidden tab never paints, so it waits for the timer.
      if (!typing) window.requestAnimationFrame(() => setTimeout(flush));
    },
  };
  return session;
}
