import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from "idb";
import type { GameId } from "#games.ts";

// Every GitHub Pages site of one owner shares an origin, so the name carries the base path.
const NAME = `two-midnights:${import.meta.env.BASE_URL}`;

/** What the shelf shows of a game. */
export type Summary =
  | { kind: GameId; title: string; updated: string; part: string; over: boolean }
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
  /** Each save as its JSON text, so that what cannot be read is kept like the rest. */
  texts: { key: string; value: string };
  labels: { key: string; value: SaveMetadata };
  /** A mark for each text that has been copied from localStorage. */
  moved: { key: string; value: true };
}

const STORES = ["texts", "labels", "moved"] as const;
export type Transaction = IDBPTransaction<Schema, typeof STORES, "readwrite">;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

/** Tells every tab, this one too, that the shelf has changed. */
function announce(): void {
  const channel = new BroadcastChannel(NAME);
  channel.postMessage(null);
  channel.close();
}

export function onShelfChange(listener: () => void): () => void {
  const channel = new BroadcastChannel(NAME);
  channel.onmessage = listener;
  return () => channel.close();
}

/** The site's data is being cleared, or a newer version of the site wants the database. */
function disconnect(): void {
  void connection?.then((open) => open.close());
  connection = undefined;
  announce();
}

export async function database(): Promise<IDBPDatabase<Schema>> {
  try {
    return await (connection ??= openDB<Schema>(NAME, 1, {
      upgrade(created) {
        created.createObjectStore("texts");
        created.createObjectStore("labels", { keyPath: "id" });
        created.createObjectStore("moved");
      },
      blocking: disconnect,
      terminated: disconnect,
    }));
  } catch (error) {
    connection = undefined;
    throw error;
  }
}

/** Makes a change whole or not at all. */
export async function inTransaction<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
  const transaction = (await database()).transaction(STORES, "readwrite");
  const worked = work(transaction).then((result) => {
    transaction.commit();
    return result;
  });
  const [result] = await Promise.all([worked, transaction.done]);
  announce();
  return result;
}

/** Why the database refused. */
export function failureOf(error: unknown): "full" | "newer" | "blocked" {
  const { name } = error as Error;
  if (name === "QuotaExceededError") return "full";
  return name === "VersionError" ? "newer" : "blocked";
}
