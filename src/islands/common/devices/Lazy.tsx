import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Floating } from "../shelf/Floating.tsx";

/** The screens of a shared table, and all that they need. One shared screen never loads them. */
export const loadScreens = () => import("./screens.ts");

interface Props<Loaded> {
  load(): Promise<Loaded>;
  children(loaded: Loaded): ComponentChildren;
}

export function Lazy<Loaded extends object>({ load, children }: Props<Loaded>) {
  const [loaded, setLoaded] = useState<Loaded | "waiting" | "failed">("waiting");
  useLayoutEffect(() => void load().then(setLoaded, () => setLoaded("failed")), []);
  if (loaded === "waiting") return null;
  if (loaded !== "failed") return <>{children(loaded)}</>;
  return (
    <Floating>
      <div class="floating-notice" role="alert">
        <p>The part of the site that joins devices could not be fetched. Check your connection.</p>
        <button type="button" onClick={() => location.reload()}>
          Reload
        </button>
      </div>
    </Floating>
  );
}
