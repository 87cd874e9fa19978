import type { Invitation } from "#sync/invitation.ts";
import { storageKey } from "../local-storage.ts";

/** After this long out of sight, a phone's connection may be dead without its knowing. */
const ASLEEP_MS = 5000;

interface Connection {
  restart(): void;
  /** Says at once whatever is waiting to be said. */
  flush(): void;
  /** Another tab of this browser has come to the table. Two would fight over one save. */
  giveWay(): void;
}

/** Keeps a connection in step with the page's life. It returns the way to stop. */
export function followPageLifecycle(
  { room }: Invitation,
  { restart, flush, giveWay }: Connection,
): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let hiddenAt = Date.now();
  function onVisibility(): void {
    if (document.hidden) flush();
    else if (Date.now() - hiddenAt > ASLEEP_MS) restart();
    hiddenAt = Date.now();
  }
  document.addEventListener("visibilitychange", onVisibility, { signal });
  for (const change of ["online", "offline"]) addEventListener(change, restart, { signal });

  const tabs = new BroadcastChannel(storageKey(`table:${room}`));
  tabs.onmessage = giveWay;
  tabs.postMessage("here");
  return () => {
    listening.abort();
    tabs.close();
  };
}
