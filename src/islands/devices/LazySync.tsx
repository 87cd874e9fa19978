import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { FloatingNotices, Notice } from "#islands/kit/notices/FloatingNotices.tsx";

type SyncScreens = typeof import("./sync-screens.ts");

const LoadFailed = () => (
  <FloatingNotices>
    <Notice role="alert">
      <p>The part of the site that joins devices could not be fetched. Check your connection.</p>
      <button type="button" onClick={() => location.reload()}>
        Reload
      </button>
    </Notice>
  </FloatingNotices>
);

/** Loads the screens of a shared table, with Yjs and the MQTT client, when one is first shown. */
export function LazySync({ children }: { children(screens: SyncScreens): ComponentChildren }) {
  const [screens, setScreens] = useState<SyncScreens | "loading" | "failed">("loading");
  useLayoutEffect(
    () => void import("./sync-screens.ts").then(setScreens, () => setScreens("failed")),
    [],
  );
  if (screens === "loading") return null;
  return screens === "failed" ? <LoadFailed /> : <>{children(screens)}</>;
}
