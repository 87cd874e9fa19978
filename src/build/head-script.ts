import { createHash } from "node:crypto";

/**
 * Runs before the first paint. It sets three attributes for the styles:
 * - `theme`, so that a chosen theme never flashes;
 * - `opening`, while a page opened at its top need lay out only its first screen;
 * - `restoring`, if islands will wake up different from their HTML, and so must wait unseen.
 *
 * It also preloads the font, for which browsers hold the first paint back by up to 100 ms. On a
 * first visit over a link slower than that, the font cannot arrive in time, so there is no wait.
 */
export const HEAD_SCRIPT = `{
  const { dataset } = document.documentElement;
  const [visit = {}] = performance.getEntriesByType("navigation");
  const fresh = visit.type === "navigate";
  const slow = visit.responseStart - visit.requestStart > 100;
  if (!(fresh && slow) || visit.workerStart || document.referrer.startsWith(location.origin)) {
    const preload = { rel: "preload", as: "font", crossOrigin: "", href: dataset.font };
    document.head.append(Object.assign(document.createElement("link"), preload));
  }
  if (fresh && !location.hash) {
    dataset.opening = "";
    addEventListener("load", () => setTimeout(() => delete dataset.opening, 200));
  }
  dataset.script = dataset.restoring = "";
  try {
    const stored = (name) => localStorage.getItem("two-midnights:" + dataset.base + ":" + name);
    dataset.theme = stored("theme") || "";
    const changes = ["practice:" + dataset.game, "prefer:real-dice", "prefer:hide-odds"];
    if (!changes.some(stored) && !location.hash.includes("=")) delete dataset.restoring;
  } catch {}
}`.replace(/\n\s*/g, "");

export const HEAD_SCRIPT_HASH =
  `sha256-${createHash("sha256").update(HEAD_SCRIPT).digest("base64")}` as const;
