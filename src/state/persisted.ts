import { atom, type ReadableAtom } from "nanostores";
import * as v from "valibot";
import { isRecord } from "#rules/shapes.ts";
import { onOutsideChange, read, write, type StorageFailure } from "./local-storage.ts";

export type { StorageFailure };

export interface PersistedState<T> {
  value: T;
  trouble: StorageFailure | null;
}

/** A small value that lasts across pages, reloads and tabs, and lives in memory if it must. */
export interface Persisted<T> {
  initial: T;
  $state: ReadableAtom<PersistedState<T>>;
  update(change: (value: T) => T): void;
  /** The stored text, for download when it cannot be read. */
  stored(): string;
  /** Replaces what cannot be read with what is on screen. Only the reader may ask for this. */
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

/**
 * The first of `migrations` turns version 1 into version 2, and so on. Only a field that changes
 * its meaning or its place needs one.
 */
export function persisted<T>(
  name: string,
  shape: v.GenericSchema<T>,
  initial: T,
  migrations: PersistedMigration[] = [],
): Persisted<T> {
  const version = migrations.length + 1;
  const $state = atom<PersistedState<T>>({ value: initial, trouble: null });
  let seen: string | null | undefined = null;

  function open(text: string | null | undefined): Partial<PersistedState<T>> {
    if (text === undefined) return { trouble: "blocked" };
    if (text === null) return { trouble: null };
    try {
      const stored = v.parse(envelope, JSON.parse(text));
      if (stored.version > version) return { trouble: "newer" };
      const steps = migrations.slice(stored.version - 1);
      const migrated = steps.reduce((older, step) => step(older), stored.value);
      const value = withDefaults(migrated, initial);
      return v.is(shape, value) ? { value, trouble: null } : { trouble: "damaged" };
    } catch {
      return { trouble: "damaged" };
    }
  }

  function load(): void {
    const text = read(name);
    if (text === seen) return;
    seen = text;
    $state.set({ ...$state.get(), ...open(text) });
  }

  function save(value: T): void {
    const text = JSON.stringify({ version, value });
    const trouble = write(name, text);
    if (!trouble) seen = text;
    $state.set({ value, trouble });
  }

  load();
  onOutsideChange(load);
  return {
    initial,
    $state,
    update(change) {
      load();
      const { value, trouble } = $state.get();
      if (trouble === "damaged" || trouble === "newer")
        $state.set({ value: change(value), trouble });
      else save(change(value));
    },
    stored: () => seen ?? "",
    overwrite: () => save($state.get().value),
  };
}
