import { atom, type ReadableAtom } from "nanostores";
import * as v from "valibot";
import { onOutsideChange, read, write, type Trouble } from "./storage.ts";

const VERSION = 1;

/** A small value that lasts across pages, reloads and tabs, and lives in memory if it must. */
export interface Kept<T> {
  initial: T;
  $state: ReadableAtom<{ value: T; trouble: Trouble | null }>;
  update(change: (value: T) => T): void;
  /** The stored text, for download when it cannot be read. */
  stored(): string;
  /** Replaces what cannot be read with what is on screen. Only the reader may ask for this. */
  overwrite(): void;
}

export function kept<T>(name: string, shape: v.GenericSchema<T>, initial: T): Kept<T> {
  const $state = atom<{ value: T; trouble: Trouble | null }>({ value: initial, trouble: null });
  let seen: string | null | undefined = null;

  function load(): void {
    const text = read(name);
    if (text === seen) return;
    seen = text;
    const fault = (trouble: Trouble) => $state.set({ ...$state.get(), trouble });
    if (text === undefined) return fault("blocked");
    if (text === null) return $state.set({ ...$state.get(), trouble: null });
    try {
      const { version, value } = JSON.parse(text) as { version: number; value: unknown };
      if (version > VERSION) fault("newer");
      else if (v.is(shape, value)) $state.set({ value, trouble: null });
      else fault("damaged");
    } catch {
      fault("damaged");
    }
  }

  function save(value: T): void {
    const text = JSON.stringify({ version: VERSION, value });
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
