import { createHash } from "node:crypto";

/**
 * Runs before the first paint. It tells the styles that scripts work, and which theme the reader
 * chose, so that the other never flashes. Reading storage throws where the browser blocks it.
 *
 * An address with an anchor waits for the whole page, so that the top of it does not flash first.
 * A page that opens at its top has `data-loading` until it has loaded: see layouts/Book.module.css.
 */
export const HEAD_SCRIPT = `{
  const { dataset } = document.documentElement;
  dataset.script = "";
  if (location.hash) document.querySelector("link[rel=expect]").href = "#search";
  else if (performance.getEntriesByType("navigation")[0]?.type === "navigate") dataset.loading = "";
  addEventListener("load", () => delete dataset.loading);
  try {
    dataset.theme = localStorage.getItem("two-midnights:" + dataset.base + ":theme") ?? "";
  } catch {}
}`;

/** Prerenders the next chapter as the reader nears the end of this one, and any other on hover or touch. */
export const SPECULATION_RULES = JSON.stringify({
  prerender: [
    { where: { selector_matches: "a[rel=next][data-near]" }, eagerness: "immediate" },
    {
      where: { selector_matches: "a[rel=prev], [data-part~=contents] > li > a" },
      eagerness: "moderate",
    },
  ],
});

/** The hash with which a content security policy allows one inline script or style. */
export const hashOf = (code: string) =>
  `sha256-${createHash("sha256").update(code).digest("base64")}` as const;
