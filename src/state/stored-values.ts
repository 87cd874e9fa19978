/*
 * Text stored by name, which is read synchronously and outlives a killed browser.
 *
 * IndexedDB reaches the disk at once but is read asynchronously. localStorage is read before the
 * first paint but reaches the disk tens of seconds late. So what a player types goes to both, with
 * a revision. In localStorage the text is under `<name>`, as release 2 stored it, and the revision
 * under `revision:<name>`. Each page compares the two when it opens:
 *
 *   the database has the higher revision   the browser was killed: the database's text is restored
 *   otherwise, and the texts differ        release 2 or a closing tab wrote it: it is copied in
 *
 * `erased:<name>` marks a value until the database has deleted it too, since the page may close first.
 */
import { atom } from "nanostores";
import { failureOf } from "#saves/storage/connection.ts";
import {
  deleteValue,
  getAllValues,
  putValue,
  valuesDatabase,
  type StoredValue,
} from "#saves/storage/values-database.ts";
import { namesUnder, onOutsideChange, read, write, type StorageFailure } from "./local-storage.ts";

const DATABASE_PREFIXES = ["practice:", "setup:", "setup-drafts:", "pocket:", "visit:"];

/** Any other name is stored in localStorage alone. */
export const usesDatabase = (name: string): boolean =>
  DATABASE_PREFIXES.some((prefix) => name.startsWith(prefix));

/** Whether this page has compared localStorage with the database, or has found that it cannot. */
export const $valuesLoaded = atom(false);

let loading: Promise<void> | undefined;
let isDatabaseOpen = false;
/** Values that are newer in the database than in localStorage, which is full or blocked. */
const databaseOnly = new Map<string, StoredValue>();
/** Why the latest text of a name reached neither store. */
const failures = new Map<string, StorageFailure>();
const pendingWrites = new Set<Promise<unknown>>();

/** `restored` names the values whose localStorage copies were stale when the page opened. */
type Listener = (restored: string[]) => void;
const listeners = new Set<Listener>();

function notifyValueListeners(restored: string[] = []): void {
  for (const listener of listeners) listener(restored);
}

/** Calls back when any value, or its failure, may have changed. */
export function onValuesChange(listener: Listener): void {
  listeners.add(listener);
  onOutsideChange(() => listener([]));
}

const localRevision = (name: string): number => Number(read(`revision:${name}`)) || 0;

const writeLocalCopy = ({ name, text, revision }: StoredValue): StorageFailure | null =>
  write(name, text) ?? write(`revision:${name}`, String(revision));

const isNewerThanLocal = ({ name, revision }: StoredValue): boolean =>
  revision > localRevision(name) || typeof read(name) !== "string";

function newerInDatabase(name: string): StoredValue | undefined {
  const value = databaseOnly.get(name);
  return value && isNewerThanLocal(value) ? value : undefined;
}

/** The stored text, null if there is none, or undefined if no storage can be reached. */
export function readValue(name: string): string | null | undefined {
  const text = newerInDatabase(name)?.text ?? read(name);
  return text === undefined && usesDatabase(name) && isDatabaseOpen ? null : text;
}

/** The names of stored values, preferences included, that have a prefix. It is left off. */
export const valueNames = (prefix = ""): string[] =>
  [...new Set([...namesUnder(""), ...databaseOnly.keys()])].flatMap((name) =>
    name.startsWith(prefix) ? name.slice(prefix.length) : [],
  );

/** Why the last `writeValue` of a name failed after it had returned, if it did. */
export const lateFailureOf = (name: string): StorageFailure | null => failures.get(name) ?? null;

function writeToBoth(value: StoredValue): StorageFailure | null {
  const { name } = value;
  const localFailure = writeLocalCopy(value);
  if (localFailure && !isDatabaseOpen) return localFailure;
  if (localFailure) databaseOnly.set(name, value);
  else {
    databaseOnly.delete(name);
    failures.delete(name);
  }
  const settle = (failure: StorageFailure | null) => {
    pendingWrites.delete(written);
    if (databaseOnly.get(name) !== value) return;
    if (failure) failures.set(name, failure);
    else {
      failures.delete(name);
      // Other tabs get no `storage` event for this write.
      valuesDatabase.announceChange();
    }
    notifyValueListeners();
  };
  const written = putValue(value)
    .then(() => null, failureOf)
    .then(settle);
  pendingWrites.add(written);
  return null;
}

/** Returns what went wrong, if it is already known that no store took the text. */
export function writeValue(name: string, text: string): StorageFailure | null {
  // Until the database has been read, the text may be an edit of a stale copy. Leaving the revision
  // alone lets `loadValues` see that the copy was stale.
  if (!usesDatabase(name) || !$valuesLoaded.get()) return write(name, text);
  const previous = newerInDatabase(name)?.revision ?? localRevision(name);
  return writeToBoth({ name, text, revision: Math.max(Date.now(), previous + 1) });
}

function finishErasing(name: string): void {
  const deleted: Promise<unknown> = deleteValue(name)
    .then(() => write(`erased:${name}`, null))
    // The mark stays, and the next page tries again.
    .catch(() => undefined)
    .then(() => pendingWrites.delete(deleted));
  pendingWrites.add(deleted);
}

/** Removes a value from both stores. */
export function eraseValue(name: string): void {
  databaseOnly.delete(name);
  write(name, null);
  write(`revision:${name}`, null);
  write(`erased:${name}`, "1");
  finishErasing(name);
}

/** Resolves when every write so far has reached the database, or has failed to. */
export const flushValues = (): Promise<unknown> => Promise.all(pendingWrites);

/** Brings localStorage and the database up to date with each other. Returns the restored names. */
function reconcile(all: StoredValue[]): string[] {
  const erased = namesUnder("erased:");
  erased.forEach(finishErasing);
  const stored = all.filter(({ name }) => !erased.includes(name));
  const newer = stored.filter(isNewerThanLocal);
  const restored = newer.map(({ name }) => name);
  for (const value of newer) if (writeLocalCopy(value)) databaseOnly.set(value.name, value);
  for (const name of namesUnder("").filter(usesDatabase)) {
    const text = read(name);
    const isCopied = stored.some((value) => value.name === name && value.text === text);
    // Only one higher, so that an edit which another tab is making at this moment outranks it.
    if (text && !isCopied && !restored.includes(name))
      writeToBoth({ name, text, revision: localRevision(name) + 1 });
  }
  return restored;
}

/** Picks up what another tab could write only to the database. */
async function followOtherTabs(): Promise<void> {
  for (const value of await getAllValues().catch(() => [])) {
    const known = databaseOnly.get(value.name)?.revision ?? 0;
    if (value.revision > known && isNewerThanLocal(value)) databaseOnly.set(value.name, value);
  }
  notifyValueListeners();
}

async function load(): Promise<void> {
  const stored = await getAllValues().catch(() => null);
  isDatabaseOpen = !!stored;
  const restored = stored ? reconcile(stored) : [];
  if (stored) valuesDatabase.onChange(followOtherTabs);
  $valuesLoaded.set(true);
  notifyValueListeners(restored);
}

/** Reads the database, once for each page. It never rejects. */
export const loadValues = (): Promise<void> => (loading ??= load());
