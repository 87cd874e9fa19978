import { useStore } from "@nanostores/preact";
import type { ReadableAtom } from "nanostores";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Persisted, PersistedState } from "#state/persisted.ts";
import type { Binding } from "./fields/binding.ts";
import { useHydrated } from "./use-hydrated.ts";

export function useBinding<T>(initial: T): Binding<T> {
  const [value, onChange] = useState(initial);
  return { value, onChange };
}

/** A store's value after hydration, and until then the value that the HTML was built with. */
function useHydratedStore<T>($store: ReadableAtom<T>, serverValue: T): T {
  const value = useStore($store);
  return useHydrated() ? value : serverValue;
}

export const usePersisted = <T>(store: Persisted<T>): PersistedState<T> =>
  useHydratedStore(store.$state, { value: store.initial, storageFailure: null });

export const usePreference = ($on: ReadableAtom<boolean>): boolean => useHydratedStore($on, false);

/**
 * When a render removes or covers the focused control, moves focus to the `data-step` heading instead.
 * With `toTop`, the whole box is brought back to the top of the screen, where the new step begins.
 */
export function useFocusFallback<T extends HTMLElement>(toTop = false) {
  const box = useRef<T>(null);
  const focused = box.current?.contains(document.activeElement) && document.activeElement;
  useLayoutEffect(() => {
    if (!focused || !box.current) return;
    if (focused.isConnected && !focused.closest("[data-covered]")) return;
    // A nested box has moved the focus already.
    if (focused !== document.activeElement && box.current.contains(document.activeElement)) return;
    if (toTop) scrollTo(0, Math.min(scrollY, box.current.offsetTop));
    box.current.querySelector<HTMLElement>("[data-step]")?.focus();
  });
  return box;
}
