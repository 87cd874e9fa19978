import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

interface Props<Loaded> {
  load(): Promise<Loaded>;
  /** What to show if it cannot be fetched. */
  failure?: ComponentChildren;
  children(loaded: Loaded): ComponentChildren;
}

/** A part of a screen whose code is fetched when it is first shown. */
export function OnDemand<Loaded extends object>({
  load,
  failure = <p role="alert">This could not be loaded. Reload the page once you are online.</p>,
  children,
}: Props<Loaded>) {
  const [loaded, setLoaded] = useState<Loaded | "waiting" | "failed">("waiting");
  useLayoutEffect(() => void load().then(setLoaded, () => setLoaded("failed")), []);
  if (loaded === "waiting") return null;
  return <>{loaded === "failed" ? failure : children(loaded)}</>;
}
