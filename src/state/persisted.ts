import { atom, type ReadableAtom } from "nanostores";
import * as v from "valibot";
import { isRecord } from "#rules/shapes.ts";
import type { StorageFailure } from "./local-storage.ts";
import {
  $valuesLoaded,
  lateFailureOf,
  loadValues,
  onValuesChange,
  readValue,
  usesDatabase,
  writeValue,
} from "./stored-values.ts";

export { $valuesLoaded, type StorageFailure };

export interface PersistedState<T> {
  value: T;
  storageFailure: StorageFailure | null;
}

/** A small value shared by all pages and tabs. If it cannot be stored, it works in memory. */
export interface Persisted<T> {
  initial: T;
  $state: ReadableAtom<PersistedState<T>>;
  /** `change` is called a second time if the value turns out to have been a stale copy. */
  update(change: (value: T) => T): void;
  /** The stored text, for download when it cannot be read. */
  stored(): string;
  /** Replaces what cannot be read with what is on screen. Call it only when the player asks. */
  overwrite(): void;
}

/** Turns one version's value into the next's. It throws if the value is not of that version. */
export type PersistedMigration = (older: unknown) => unknown;

const envelope = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  value: v.optional(v.unknown()),
});

/** Gives a stored value the fields that were added since, so that a new one needs no migration. */
function withDefaults(stored: unknown, initial: unknown): unknown {
  if (stored === undefined) return initial;
  if (!isRecord(stored) || !isRecord(initial)) return stored;
  const known = Object.keys(initial).map((key) => [key, withDefaults(stored[key], initial[key])]);
  return { ...stored, ...Object.fromEntries(known) };
}

const isContainer = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/**
 * A form writes back all its fields, even those that it showed from a stale copy. This gives each
 * field of `edited` that still has its `stale` value the `latest` one.
 */
function withLatestFields(edited: unknown, stale: unknown, latest: unknown): unknown {
  if (JSON.stringify(edited) === JSON.stringify(stale)) return latest;
  if (!isContainer(edited) || !isContainer(stale) || !isContainer(latest)) return edited;
  const field = (key: string | number) => withLatestFields(edited[key], stale[key], latest[key]);
  if (!Array.isArray(edited))
    return Object.fromEntries(Object.keys(edited).map((key) => [key, field(key)]));
  const isAligned = edited.length === stale.length && edited.length === latest.length;
  return isAligned ? edited.map((_, index) => field(index)) : edited;
}

/**
 * The name decides where the value is stored: see stored-values.ts. The first of `migrations`
 * turns version 1 into version 2, and so on. Only a field that changes its meaning or its place
 * needs one.
 */
export function persisted<T>(
  name: string,
  shape: v.GenericSchema<T>,
  initial: T,
  migrations: PersistedMigration[] = [],
): Persisted<T> {
  const version = migrations.length + 1;
  const $state = atom<PersistedState<T>>({ value: initial, storageFailure: null });
  let lastText: string | null | undefined = null;
  /** The updates made before the database was read, each with the value that it was made on. */
  const earlyUpdates: { change(value: T): T; before: T }[] = [];

  function parse(text: string | null | undefined): Partial<PersistedState<T>> {
    if (text === undefined) return { storageFailure: "blocked" };
    if (text === null) return { storageFailure: null };
    try {
      const stored = v.parse(envelope, JSON.parse(text));
      if (stored.version > version) return { storageFailure: "newer" };
      const migrated = migrations
        .slice(stored.version - 1)
        .reduce((older, migration) => migration(older), stored.value);
      const value = withDefaults(migrated, initial);
      return v.is(shape, value) ? { value, storageFailure: null } : { storageFailure: "damaged" };
    } catch {
      return { storageFailure: "damaged" };
    }
  }

  function load(): void {
    const text = readValue(name);
    if (text === lastText) return;
    lastText = text;
    $state.set({ ...$state.get(), ...parse(text) });
  }

  function save(value: T): void {
    const text = JSON.stringify({ version, value });
    const failure = writeValue(name, text);
    if (!failure) lastText = text;
    $state.set({ value, storageFailure: failure ?? lateFailureOf(name) });
  }

  function update(change: (value: T) => T): void {
    load();
    const { value, storageFailure } = $state.get();
    if (usesDatabase(name) && !$valuesLoaded.get()) earlyUpdates.push({ change, before: value });
    if (storageFailure === "damaged" || storageFailure === "newer")
      $state.set({ value: change(value), storageFailure });
    else save(change(value));
  }

  /** Makes the early updates again, on top of the newer value that the database held. */
  function replayEarlyUpdates(updates: typeof earlyUpdates): void {
    const stale = updates[0]?.before;
    update((latest) => {
      const edited = updates.reduce((value, { change }) => change(value), latest);
      const merged = withLatestFields(edited, stale, latest);
      return v.is(shape, merged) ? merged : edited;
    });
  }

  let lateFailure: StorageFailure | null = null;
  function onStorageChange(restored: string[]): void {
    load();
    if (lateFailureOf(name) !== lateFailure) {
      lateFailure = lateFailureOf(name);
      $state.set({ ...$state.get(), storageFailure: lateFailure });
    }
    if (!$valuesLoaded.get() || !earlyUpdates.length) return;
    const updates = earlyUpdates.splice(0);
    if (restored.includes(name)) replayEarlyUpdates(updates);
    // localStorage may have refused them, and the database can take them now.
    else update((value) => value);
  }

  load();
  if (typeof window !== "undefined") {
    onValuesChange(onStorageChange);
    if (usesDatabase(name)) void loadValues();
  }
  return {
    initial,
    $state,
    update,
    stored: () => lastText ?? "",
    overwrite: () => save($state.get().value),
  };
}
