import { persistentAtom, type PersistentEncoder } from "@nanostores/persistent";
import { keepMount, type WritableAtom } from "nanostores";
import { storageKey } from "./local-storage.ts";

/** It stays mounted, or else each step that reads it would read localStorage and set a timer. */
function preference<T>(name: string, initial: T, encoder: PersistentEncoder<T>): WritableAtom<T> {
  const $preference = persistentAtom(storageKey(`prefer:${name}`), initial, encoder);
  keepMount($preference);
  return $preference;
}

/** A yes-or-no choice that is off, and takes no storage, until the reader sets it. */
const flag = (name: string) =>
  preference(name, false, {
    encode: (on) => (on ? "yes" : undefined),
    decode: (stored) => stored === "yes",
  });

/** A list of ids, stored one a line. */
export const storedIds = (name: string) =>
  preference<string[]>(name, [], {
    encode: (ids) => [...new Set(ids)].join("\n") || undefined,
    decode: (stored) => stored.split("\n"),
  });

export const $realDice = flag("real-dice");
export const $hideOdds = flag("hide-odds");
export const $hideMechanics = flag("hide-mechanics");

/** The coaching lines that have been seen. */
export const $coached = storedIds("coached");
