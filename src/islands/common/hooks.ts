import { useStore } from "@nanostores/preact";
import type { ReadableAtom } from "nanostores";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Kept, KeptState } from "../../state/kept.ts";
import type { Bound } from "./form.ts";
import { useAwake } from "./use-awake.ts";

export function useBound<T>(initial: T): Bound<T> {
  const [value, onChange] = useState(initial);
  return { value, onChange };
}

/** A store's value once the island is awake, and until then what its HTML was built with. */
function useWoken<T>($store: ReadableAtom<T>, built: T): T {
  const value = useStore($store);
  return useAwake() ? value : built;
}

export const useKept = <T>(store: Kept<T>): KeptState<T> =>
  useWoken(store.$state, { value: store.initial, trouble: null });

export const usePreference = ($on: ReadableAtom<boolean>): boolean => useWoken($on, false);

/**
 * When a render removes the focused control, moves focus to the `data-step` heading instead.
 * With `toTop`, the whole box is brought back to the top of the screen, where the new step begins.
 */
export function useKeptFocus<T extends HTMLElement>(toTop = false) {
  const box = useRef<T>(null);
  const focused = box.current?.contains(document.activeElement) && document.activeElement;
  useLayoutEffect(() => {
    if (!focused || focused.isConnected || !box.current) return;
    // A box inside this one has already found the focus a nearer home.
    if (box.current.contains(document.activeElement)) return;
    if (toTop) scrollTo(0, Math.min(scrollY, box.current.offsetTop));
    box.current.querySelector<HTMLElement>("[data-step]")?.focus();
  });
  return box;
}
