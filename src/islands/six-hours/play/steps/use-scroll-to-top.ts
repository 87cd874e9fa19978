import { useLayoutEffect } from "preact/hooks";

/** With large text the stage scrolls as a whole, and a new step must not open half-way down. */
export function useScrollToTop(step: unknown[]): void {
  useLayoutEffect(
    () => document.querySelector("[data-part~=stage][data-full]")?.scrollTo(0, 0),
    step,
  );
}
