import { byId } from "./dom.ts";

async function goOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  workers.controller?.postMessage("loaded");
  const registration = await workers.register(`${import.meta.env.BASE_URL}sw.js`);
  const prompt = byId("update");
  const offer = () => {
    if (registration.waiting && workers.controller) prompt.hidden = false;
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.onupdatefound = watch;
  watch();
  offer();
  byId("update-later").onclick = () => void (prompt.hidden = true);
  // Only the tab in which the reader asks is reloaded.
  byId("update-now").onclick = () => {
    if (!registration.waiting) return location.reload();
    workers.oncontrollerchange = () => location.reload();
    registration.waiting.postMessage("update");
  };
}

// Where workers are blocked or unsupported, the site simply needs the network.
if (import.meta.env.PROD)
  addEventListener("load", () => setTimeout(() => goOffline().catch(() => undefined), 1000));
