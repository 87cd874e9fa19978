import { persistentAtom } from "@nanostores/persistent";
import type { WritableAtom } from "nanostores";
import { storageKey } from "./local-storage.ts";

/** A yes-or-no choice that is off, and takes no storage, until the reader sets it. */
const preference = (name: string): WritableAtom<boolean> =>
  persistentAtom(storageKey(`prefer:${name}`), false, {
    encode: (on) => (on ? "yes" : undefined),
    decode: (stored) => stored === "yes",
  });

export const $realDice = preference("real-dice");
export const $hideOdds = preference("hide-odds");
export const $hideMechanics = preference("hide-mechanics");

/** The ids of the coaching lines that have been seen, stored one a line. */
export const $coached: WritableAtom<string[]> = persistentAtom<string[]>(
  storageKey("prefer:coached"),
  [],
  {
    encode: (ids) => [...new Set(ids)].join("\n") || undefined,
    decode: (stored) => stored.split("\n"),
  },
);
