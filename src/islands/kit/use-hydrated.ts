import { useLayoutEffect, useState } from "preact/hooks";

/**
 * False on the server and in a component's first render, and true before that render is painted.
 * Hydration keeps the server's attributes, so whatever the server could not know waits for this.
 */
export function useHydrated(): boolean {
  const [hydrated, setHydrated] = useState(false);
  useLayoutEffect(() => setHydrated(true), []);
  return hydrated;
}
