import { useStore } from "@nanostores/preact";
import type { ReadableAtom } from "nanostores";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Kept } from "../../state/kept.ts";
import type { Bound } from "./form.ts";

/** False on the server and during hydration, so that controls stay disabled until they work. */
export function useAwake(): boolean {
  const [awake, setAwake] = useState(false);
  useEffect(() => setAwake(true), []);
  return awake;
}

export function useBound<T>(initial: T): Bound<T> {
  const [value, onChange] = useState(initial);
  return { value, onChange };
}

// Hydration keeps the server's attributes, so stored values must arrive in a second render.
export const useKept = <T>(store: Kept<T>) =>
  useStore(store.$state, { ssr: () => ({ value: store.initial, trouble: null }) });

export const usePreference = ($on: ReadableAtom<boolean>): boolean =>
  useStore($on, { ssr: () => false });

/** When a render removes the focused control, moves focus to the `data-step` heading instead. */
export function useKeptFocus<T extends HTMLElement>() {
  const box = useRef<T>(null);
  const focused = box.current?.contains(document.activeElement) && document.activeElement;
  useLayoutEffect(() => {
    if (focused && !focused.isConnected)
      box.current?.querySelector<HTMLElement>("[data-step]")?.focus();
  });
  return box;
}
