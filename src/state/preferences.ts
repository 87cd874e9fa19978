import { atom, type WritableAtom } from "nanostores";
import { read, write } from "./storage.ts";

/** A yes-or-no choice that is off until the reader sets it. */
function preference(name: string): WritableAtom<boolean> {
  const $on = atom(read(`prefer:${name}`) === "yes");
  $on.listen((on) => write(`prefer:${name}`, on ? "yes" : null));
  return $on;
}

export const $realDice = preference("real-dice");
export const $hideOdds = preference("hide-odds");
export const $hideMechanics = preference("hide-mechanics");
