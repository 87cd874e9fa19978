import { atom, type ReadableAtom } from "nanostores";
import type { Happening } from "#rules/move.ts";
import { copyOf, now, sameGame, type GameDefinition, type Save } from "#saves/save.ts";
import { failureOf, onShelfChange } from "#saves/storage/database.ts";
import { rescueCopyName } from "#saves/storage/local-storage-saves.ts";
import { readMetadata, readSave, serializeSave, writeSave } from "#saves/storage/saved-games.ts";
import { write as writeLocally, type StorageFailure } from "./local-storage.ts";
import { newId } from "./random.ts";

/** Typing is written this long after its first unsaved key, however it goes on. */
const TYPING_MS = 300;
const RETRY_MS = 1000;

/** Something that happened to the stored game, which the player should know. */
export type SaveEvent = "forked" | "deleted" | "cleared" | "saved-again" | "lost-history";

export interface SessionState<Game> {
  save: Save<Game>;
  trouble: StorageFailure | null;
  news: SaveEvent | null;
}

/** One game, open in this tab. */
export interface Session<Game> {
  $state: ReadableAtom<SessionState<Game>>;
  change(edit: (save: Save<Game>) => Save<Game>, typing?: boolean): void;
  /** Resolves when all is written, or has failed to be. */
  flush(): Promise<void>;
  /** Writes the game even if it has not changed, for when the stored one is gone. */
  saveAgain(): Promise<void>;
  dismissNews(): void;
  /** What the last move did, until it is undone or another tab plays on. */
  events: Happening[];
}

/** `revision` is that of the stored game, or 0 for a game not yet stored. */
export function openSession<Game, Move>(
  kind: GameDefinition<Game, Move>,
  save: Save<Game>,
  revision = 0,
  news: SaveEvent | null = null,
): Session<Game> {
  const $state = atom<SessionState<Game>>({ save, trouble: null, news });
  const writer = newId();
  let stored = revision ? save : null;
  let writing: Promise<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let unsent: string | undefined;

  const unsaved = () => $state.get().save !== stored;
  function patch(part: Partial<SessionState<Game>>): void {
    const before = $state.get();
    const keys = Object.keys(part) as (keyof typeof part)[];
    if (keys.some((key) => part[key] !== before[key])) $state.set({ ...before, ...part });
  }
  const isGone = () => ["deleted", "cleared"].includes($state.get().news ?? "");

  async function writeOnce(): Promise<void> {
    const { save } = $state.get();
    const written = await writeSave(save.id, serializeSave([kind], save), revision, writer);
    if (written.ok) {
      [stored, revision] = [save, written.revision];
      if (written.wasGone && $state.get().news !== "deleted") patch({ news: "saved-again" });
      else if (isGone()) patch({ news: null });
      return;
    }
    const theirs = await readSave(save.id, [kind]);
    if (theirs?.ok && sameGame(theirs.save, save)) {
      revision = theirs.label.revision;
      return;
    }
    // Another tab got there first with something else. Both versions are kept.
    revision = 0;
    patch({ save: copyOf($state.get().save, newId(), "this tab"), news: "forked" });
  }

  async function writeAll(): Promise<void> {
    try {
      while (unsaved()) await writeOnce();
      dropUnsent();
      patch({ trouble: null });
    } catch (error) {
      patch({ trouble: failureOf(error) });
    }
  }

  function flush(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    return (writing ??= writeAll().finally(() => (writing = undefined)));
  }

  /** Takes up what another tab did. Unsaved words are left to meet it when they are written. */
  async function follow(): Promise<void> {
    if ($state.get().trouble) return flush();
    const known = revision;
    const { id } = $state.get().save;
    const label = await readMetadata(id);
    const movedOn = () => unsaved() || revision !== known;
    // This tab hears of its own writes too, and need not read those back.
    if (movedOn()) return;
    const theirs = label && label.revision !== known ? await readSave(id, [kind]) : null;
    if (movedOn()) return;
    if (!label) return patch({ news: $state.get().news === "deleted" ? "deleted" : "cleared" });
    if (label.deleted) patch({ news: "deleted" });
    else if (isGone()) patch({ news: null });
    if (!theirs?.ok) return;
    [stored, revision] = [theirs.save, theirs.label.revision];
    session.events = [];
    patch({ save: theirs.save });
  }

  function dropUnsent(): void {
    if (unsent) writeLocally(unsent, null);
    unsent = undefined;
  }

  /**
   * A closing page may never finish a transaction, but localStorage is written at once. The next
   * page moves what it finds there into the database. Says whether all is safe.
   */
  function leave(): boolean {
    if (!unsaved()) return true;
    const { save, trouble } = $state.get();
    void flush();
    if (trouble) return false;
    dropUnsent();
    unsent = rescueCopyName(save.id, writer, revision);
    return !writeLocally(unsent, JSON.stringify(save));
  }

  // While the site's data is being cleared the database cannot be opened, so a failure is tried again.
  const lookAgain = () => void follow().catch((error) => patch({ trouble: failureOf(error) }));
  const look = () => void follow().catch(() => setTimeout(lookAgain, RETRY_MS));
  onShelfChange(look);
  window.addEventListener("pageshow", look);
  window.addEventListener("focus", look);
  window.addEventListener("pagehide", leave);
  window.addEventListener("visibilitychange", leave);
  window.addEventListener("beforeunload", (event) => {
    if (!leave() || $state.get().news === "cleared") event.preventDefault();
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
    dismissNews: () => patch({ news: null }),
    change(edit, typing = false) {
      const before = $state.get().save;
      const after = edit(before);
      if (after === before) return;
      patch({ save: { ...after, updated: now() } });
      timer ??= setTimeout(flush, TYPING_MS);
      // A move is painted first, and written straight after. A hidden tab paints nothing, and has the timer.
      if (!typing) window.requestAnimationFrame(() => setTimeout(flush));
    },
  };
  return session;
}
