import type { DBSchema } from "idb";
import { connectionTo } from "./connection.ts";
import { DATABASE_NAME } from "./database.ts";

/** A practice table, a set-up, a pocket sheet or a place at a shared table. */
export interface StoredValue {
  name: string;
  text: string;
  /** Of two values with one name, the higher revision was written later. */
  revision: number;
}

interface Schema extends DBSchema {
  values: { key: string; value: StoredValue };
}

// A new store in the games' database would need a new version of it, and a tab that still runs
// release 2 could then no longer save its game. So these values have a database of their own.
export const valuesDatabase = connectionTo<Schema>(`${DATABASE_NAME}:values`, (database) =>
  database.createObjectStore("values", { keyPath: "name" }),
);

export const getAllValues = (): Promise<StoredValue[]> =>
  valuesDatabase.use((database) => database.getAll("values"));

export const putValue = (value: StoredValue): Promise<unknown> =>
  valuesDatabase.use((database) => database.put("values", value));

export const deleteValue = (name: string): Promise<unknown> =>
  valuesDatabase.use((database) => database.delete("values", name));
