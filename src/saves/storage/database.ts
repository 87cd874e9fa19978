import type { DBSchema, IDBPTransaction } from "idb";
import type { GameId } from "#games.ts";
import { connectionTo } from "./connection.ts";

// Every GitHub Pages site of one owner shares an origin, so the name carries the base path.
export const DATABASE_NAME = `two-midnights:${import.meta.env.BASE_URL}`;

/** What the shelf shows of a game. */
export type Summary =
  | {
      kind: GameId;
      title: string;
      updated: string;
      part: string;
      over: boolean;
      /** Its table's invitation code, or null if it is not shared. Release 2 did not store this. */
      invitation?: string | null;
    }
  | { kind: null; reason: string };

export type SaveMetadata = Summary & {
  id: string;
  /** Raised by every write of the game's text. */
  revision: number;
  /** The tab that made that write. */
  writer: string;
  /** When it was deleted. It can be restored until it is erased. */
  deleted?: string;
};

interface Schema extends DBSchema {
  /** Each save as its JSON text, so that an unreadable save can be stored like any other. */
  texts: { key: string; value: string };
  labels: { key: string; value: SaveMetadata };
  /** One key for each text that has been copied from localStorage. */
  moved: { key: string; value: true };
}

const STORES = ["texts", "labels", "moved"] as const;
export type Transaction = IDBPTransaction<Schema, typeof STORES, "readwrite">;

export const gamesDatabase = connectionTo<Schema>(DATABASE_NAME, (database) => {
  database.createObjectStore("texts");
  database.createObjectStore("labels", { keyPath: "id" });
  database.createObjectStore("moved");
});

/** Makes a change whole or not at all, and tells every tab. */
export async function inTransaction<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
  const [result] = await gamesDatabase.use((database) => {
    const transaction = database.transaction(STORES, "readwrite");
    const committed = work(transaction).then((result) => {
      transaction.commit();
      return result;
    });
    return Promise.all([committed, transaction.done]);
  });
  gamesDatabase.announceChange();
  return result;
}

/** Asks the browser not to evict this site's storage, and says whether it agreed. */
export async function askToPersist(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}
