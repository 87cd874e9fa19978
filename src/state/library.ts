import { atom, onMount } from "nanostores";
import { onShelfChange, troubleOf, type Label } from "../saves/database.ts";
import { leftoversIn, moveIn, type LocalStore } from "../saves/leftovers.ts";
import { parseStored, type Unreadable } from "../saves/parse.ts";
import { askToPersist } from "../saves/persistence.ts";
import { now, UNSHELVED, type Playable, type Save } from "../saves/save.ts";
import { labels, packed, takeDown, write as writeGame } from "../saves/shelf.ts";
import { newId } from "./random.ts";
import { openSession, type Session } from "./session.ts";
import { namesUnder, onOutsideChange, read, write, type Trouble } from "./storage.ts";

export const LOCAL: LocalStore = { namesUnder, read, write };

/** Moves into the database any games that lie in localStorage. What cannot move stays there. */
export async function gather(): Promise<Trouble | null> {
  const leftovers = leftoversIn(LOCAL);
  if (!leftovers.length) return null;
  let trouble: Trouble | null = null;
  const { KINDS } = await import("./kinds.ts");
  for (const leftover of leftovers)
    await moveIn(LOCAL, leftover, KINDS).catch((error) => (trouble = troubleOf(error)));
  return trouble;
}

onOutsideChange(() => void gather());

export type { Label };

export interface Shelf {
  labels: Label[];
  trouble: Trouble | null;
}

/** The labels of all saved games, kept up to date while anything listens. Null until they are read. */
export const $shelf = atom<Shelf | null>(null);

onMount($shelf, () => {
  let [reading, stale] = [false, false];
  // A restored backup announces a thousand changes, so one reading answers all that came during the last.
  async function refresh(trouble: Trouble | null): Promise<void> {
    stale = true;
    if (reading) return;
    for (reading = true; stale;) {
      stale = false;
      $shelf.set(
        await labels().then(
          (all) => ({ labels: all, trouble }),
          (error) => ({ labels: [], trouble: troubleOf(error) }),
        ),
      );
    }
    reading = false;
  }
  const gathered = gather();
  const look = () =>
    void gathered.then((trouble) => refresh(leftoversIn(LOCAL).length ? trouble : null));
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
  kind: Playable<Game, Move>,
  id: string,
): Promise<Opened<Game> | null> {
  await gather();
  const found = await takeDown(id, [kind]).catch(() => null);
  // A game that found no room in the database still opens from where it lies.
  const left = leftoversIn(LOCAL).findLast((one) => one.id === id && !one.deleted);
  const opened = left ? { ...parseStored(left.text, [kind]), text: left.text } : found;
  if (!opened?.ok) return opened;
  const stored = left ? null : found && found.label;
  const news = opened.lostHistory ? "lost-history" : stored?.deleted ? "deleted" : null;
  return { ok: true, session: openSession(kind, { ...opened.save, id }, stored?.revision, news) };
}

/** Opens a game that is not stored yet. It is played in memory if it cannot be. */
export function startGame<Game, Move>(kind: Playable<Game, Move>, save: Save<Game>): Session<Game> {
  void askToPersist();
  return openSession(kind, save.id === UNSHELVED ? { ...save, id: newId() } : save);
}

/** Shelves a game under a new id, for a play page to open. */
export async function keepGame<Game, Move>(
  kind: Playable<Game, Move>,
  save: Save<Game>,
): Promise<{ id: string; trouble: Trouble | null }> {
  const id = newId();
  const game = packed([kind], { ...save, id, updated: now() });
  return { id, trouble: await writeGame(id, game, 0, id).then(() => null, troubleOf) };
}
