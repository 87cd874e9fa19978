import type { FunctionComponent } from "preact";
import { IsBrowserOnly, useHydrated } from "./use-hydrated.ts";

/** An island that renders nothing on the server. Unlike `client:only`, it still brings its styles. */
export const browserOnly = (Island: FunctionComponent): FunctionComponent =>
  function BrowserOnly() {
    return <IsBrowserOnly.Provider value>{useHydrated() && <Island />}</IsBrowserOnly.Provider>;
  };
