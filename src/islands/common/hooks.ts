import { useStore } from "@nanostores/preact";
import type { ReadableAtom } from "nanostores";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Kept } from "../../state/kept.ts";
import type { Bound } from "./form.ts";

export function useBound<T>(initial: T): Bound<T> {
  const [value, onChange] = useState(initial);
  return { value, onChange };
}

// Hydration keeps the server's attributes, so stored values must arrive in a second render.
export const useKept = <T>(store: Kept<T>) =>
  useStore(store.$state, { ssr: () => ({ value: store.initial, trouble: null }) });

/** Set inside built HTML until it has hydrated. Controls that appear later need no second render. */
export const Asleep = createContext(false);

export function usePreference($on: ReadableAtom<boolean>): boolean {
  const asleep = useContext(Asleep);
  return useStore($on) && !asleep;
}

/**
 * When a render removes the focused control, moves focus to the `data-step` heading instead.
 * With `toTop`, the whole box is brought back to the top of the screen, where the new step begins.
 */
export function useKeptFocus<T extends HTMLElement>(toTop = false) {
  const box = useRef<T>(null);
  const focused = box.current?.contains(document.activeElement) && document.activeElement;
  useLayoutEffect(() => {
    if (!focused || focused.isConnected || !box.current) return;
    if (toTop) scrollTo(0, Math.min(scrollY, box.current.offsetTop));
    box.current.querySelector<HTMLElement>("[data-step]")?.focus();
  });
  return box;
}
