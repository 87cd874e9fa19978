import type { Invitation } from "#sync/invitation.ts";
import { storageKey } from "../local-storage.ts";

/** After this long out of sight, a phone's connection may be dead without its knowing. */
const ASLEEP_MS = 5000;

interface Connection {
  restart(): void;
  /** Sends and stores at once whatever is waiting. */
  flush(): void;
  /** Another tab of this browser has joined the table. Two would overwrite each other's save. */
  onOtherTab(): void;
}

/** Tells a connection when its page is hidden, wakes or changes network. Returns a function that stops this. */
export function followPageLifecycle(
  { room }: Invitation,
  { restart, flush, onOtherTab }: Connection,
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
  addEventListener("pagehide", flush, { signal });
  for (const change of ["online", "offline"]) addEventListener(change, restart, { signal });

  const tabs = new BroadcastChannel(storageKey(`table:${room}`));
  tabs.onmessage = onOtherTab;
  tabs.postMessage("here");
  return () => {
    listening.abort();
    tabs.close();
  };
}
