import { openDB, type DBSchema, type IDBPDatabase } from "idb";

export type DatabaseFailure = "full" | "newer" | "disconnected" | "blocked";

/** Why the database refused. */
export function failureOf(error: unknown): DatabaseFailure {
  switch ((error as Error).name) {
    case "QuotaExceededError":
      return "full";
    case "VersionError":
      return "newer";
    // Safari can drop a background tab's connection, and fires no `close` event when it does.
    case "UnknownError":
    case "InvalidStateError":
      return "disconnected";
    default:
      return "blocked";
  }
}

export interface Connection<Schema extends DBSchema> {
  /** Runs `work` on the open database. If the connection was lost, reopens it and runs `work` again. */
  use<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T>;
  /** Calls the `onChange` listeners of every tab, this one included. */
  announceChange(): void;
  /** Returns a function that stops listening. */
  onChange(listener: () => void): () => void;
}

/** A connection to version 1 of a database, which opens on first use. */
export function connectionTo<Schema extends DBSchema>(
  name: string,
  createStores: (database: IDBPDatabase<Schema>) => void,
): Connection<Schema> {
  let opened: Promise<IDBPDatabase<Schema>> | undefined;

  function announceChange(): void {
    const channel = new BroadcastChannel(name);
    channel.postMessage(null);
    channel.close();
  }

  function close(): void {
    opened?.then((database) => database.close()).catch(() => undefined);
    opened = undefined;
  }

  /** The site's data is being cleared, or a newer version of the site is upgrading the database. */
  function onClosedFromOutside(): void {
    close();
    announceChange();
  }

  async function attempt<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    const used = (opened ??= openDB<Schema>(name, 1, {
      upgrade: createStores,
      blocking: onClosedFromOutside,
      terminated: onClosedFromOutside,
    }));
    let database: IDBPDatabase<Schema> | undefined;
    try {
      database = await used;
      return await work(database);
    } catch (error) {
      if (opened === used && (!database || failureOf(error) === "disconnected")) close();
      throw error;
    }
  }

  return {
    use: (work) =>
      attempt(work).catch((error: unknown) => {
        if (failureOf(error) !== "disconnected") throw error;
        return attempt(work);
      }),
    announceChange,
    onChange(listener) {
      const channel = new BroadcastChannel(name);
      channel.onmessage = listener;
      return () => channel.close();
    },
  };
}
