import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";

/** True inside an island that has no HTML from the server, and so nothing to hydrate. */
export const IsBrowserOnly = createContext(false);

/**
 * False on the server and in a component's first render, and true before that render is painted.
 * Hydration keeps the server's attributes, so whatever the server could not know waits for this.
 * Inside `browserOnly` it is true at once, and costs no second render.
 */
export function useHydrated(): boolean {
  const [hydrated, setHydrated] = useState(useContext(IsBrowserOnly));
  useLayoutEffect(() => setHydrated(true), []);
  return hydrated;
}
